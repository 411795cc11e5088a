/* The lines of a Sokoban file, and which of them make a board. */
#pragma once

#include <stdbool.h>

#include "load/source/location.h"

enum line_kind {
    LINE_BLANK,
    LINE_NOTE,
    LINE_ROW,      /* It has a wall, and nothing but a board's symbols. */
    LINE_BARE_ROW, /* The same with no wall, which may just as well be a line between notes. */
    LINE_ODD_ROW   /* It begins as a row does, but has some other character. */
};

struct line {
    const char *text; /* Any white space is a plain space here, and there is none at the end. */
    struct location location;
    enum line_kind kind;
};

/* Some lines that follow one another. */
struct lines {
    struct line *first;
    struct line *end;
};

/* The symbols of a board's cells; and all that a row may hold, with the counts that shorten it. */
#define LINES_CELLS "#@+$*. -_pPbB"
#define LINES_ROW_SYMBOLS LINES_CELLS "0123456789()|"

/* It reads no further than one line past the limit. */
enum { LINES_MOST = 1000000 };
struct lines lines_of(struct arena *arena, const struct source *source);

/* The first of some lines that look like a board. If there are none, it is empty and at their end.
 */
struct lines lines_first_board(struct lines lines);

/* Whether any row of a board holds one of some symbols. */
bool lines_hold(struct lines board, const char *symbols);
