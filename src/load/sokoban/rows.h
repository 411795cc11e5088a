/* A board's rows, with their counts written out and their letters turned into symbols. */
#pragma once

#include "load/sokoban/lines.h"
#include "load/source/diagnostics.h"
#include "treasure/world.h"

struct rows {
    int width;
    int height;
    char drawn[WORLD_MAX_CELLS_WITH_THINGS]; /* row by row, with 0 beyond the end of a short one */
};

/* Returns false after warning that the board is too large, or has a character that none may have.
 */
bool rows_read(struct diagnostics *diagnostics, struct lines lines, struct rows *rows);
