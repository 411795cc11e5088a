/* One board of a Sokoban file, as the layout of a level. */
#pragma once

#include "load/sokoban/lines.h"
#include "load/source/source.h"

/* Adds the level's `map` and, if it starts on a goal, its `player`. If the board cannot be played,
 * it adds nothing, warns why, and returns false. */
bool layout_add_board(struct diagnostics *diagnostics, struct buffer *yaml, struct lines rows);
