/* What a stream can show, and the reading and writing of lines on one. */
#pragma once

#include "play/narration.h"
#include "settings/settings.h"

enum { USUAL_COLUMNS = 80 };

struct terminal {
    bool present; /* false for a pipe or a file */
    int columns;  /* 0 if lines may be as long as they like */
    int colors;   /* 0, 16 or 256; with 0, no escape code is written */
    bool unicode;
};

/* Whether the terminal database gives TERM colours. One that it does not know is taken to have
 * them. */
bool terminfo_has_colors(int descriptor);

struct terminal terminal_detect(int descriptor, enum when color);

/* Whether to use colour on a stream, going by the user's wish, NO_COLOR and TERM. */
bool terminal_wants_color(int descriptor, enum when color);

/* Each adds `words` to `text`, in colour if the terminal has it. */
void terminal_add_toned(const struct terminal *terminal, struct buffer *text, enum tone tone,
                        const char *words);
void terminal_add_colored(const struct terminal *terminal, struct buffer *text, struct color color,
                          const char *words);

/* Adds a bar of `length` cells, of which `filled` are. */
void terminal_add_bar(const struct terminal *terminal, struct buffer *text, enum tone tone,
                      int filled, int length);

/* Returns the length of the first line of `*text` that fits in `columns`, and steps to the next.
 * Lines break at a line end, at a space, after a wide character, or else in mid-word. */
size_t wrap_next_line(const char **text, int columns);

/* Flushes standard output, then replaces `line` with the next line of standard input, less its line
 * end. A very long line is cut short. Returns false at the end of input, or once output has failed.
 */
bool input_read_line(struct buffer *line);
