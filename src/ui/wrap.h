/* Breaking text into lines by display width. */
#pragma once

#include <stddef.h>

/* With so many columns, a line breaks only at its end. */
enum { WRAP_NEVER = 1 << 30 };

/* Returns the length of the first line of `*text` that fits in `columns`, and steps to the next.
 * Lines break at a line end, at a space, after a wide character, or else in mid-word. */
size_t wrap_next_line(const char **text, int columns);

/* How many such lines a text takes. */
int wrap_count_lines(const char *text, int columns);
