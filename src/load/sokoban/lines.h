/* The lines of a Sokoban file. Each is a row of a board, or else a note. */
#pragma once

#include <stdbool.h>

#include "load/source/location.h"

struct line {
    char *text; /* Any white space is a plain space here, and there is none at the end. */
    struct location location;
    bool is_row;
};

/* Some lines that follow one another. */
struct lines {
    struct line *first;
    struct line *end;
};

/* It reads no further than one line past the limit. */
enum { LINES_MOST = 200000 };
struct lines lines_of(struct arena *arena, const struct source *source);

/* The first board among some lines. If there is none, it is empty and lies at their end. */
struct lines lines_first_board(struct lines lines);

/* What a note says, less the semicolon and the spaces before that. */
const char *lines_note(const struct line *line);

/* If a note is a field such as "Title: Shed", this gives the length of its name, and otherwise 0.
 */
size_t lines_field_length(const struct line *line);

/* The value of the first or the last field of a name, in any letter case; or NULL. */
const char *lines_field(struct lines notes, const char *name, bool last);
