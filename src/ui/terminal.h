/* What a stream can show, and the reading and writing of lines on one. */
#pragma once

#include "base/buffer.h"
#include "play/scene/narration.h"
#include "play/scene/picture.h"
#include "ui/settings/settings.h"

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

struct terminal {
    bool present; /* false for a pipe or a file */
    int columns;  /* 0 if lines may be as long as they like */
    int rows;     /* 0 if there is no limit */
    int colors;   /* 0, 16 or 256; with 0, no escape code is written */
    bool unicode;
};

/* What the terminal database says of TERM. One that it does not know is taken to have colours. */
struct terminfo {
    bool known;
    bool colors;
};
struct terminfo terminfo_ask(int descriptor);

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

/* How many line ends a text has. */
int wrap_count_lines(const char *text);

/* Flushes standard output, then replaces `line` with the next line of standard input, less its line
 * end. A very long line is cut short. Returns false at the end of input, or if output has failed.
 */
bool input_read_line(struct buffer *line);

/* The text face's prompt. A terminal gets line editing and history; anything else, plain lines. */
struct prompt;

struct prompt *prompt_create(void);

/* If it is the `last`, drops what was typed ahead, which was not meant for the shell. */
void prompt_destroy(struct prompt *prompt, bool last);

/* Replaces `line` with the next one, and echoes it if no terminal has. Returns false at the end. */
bool prompt_ask(struct prompt *prompt, struct buffer *line);

/* These draw a map and its legend in lines of text, which lie in the hunt's arena. On a terminal, a
 * map that is too large is cut down to the part around the player. This is the explored map, with
 * axes, and with no limit if `rows` is 0. Otherwise it leaves out the rows of fog, and takes no
 * more than so many lines of a terminal. */
const char *text_map_explored(const struct hunt *hunt, const struct terminal *terminal, int rows);

/* The whole map, with arrows between the cells along a route. */
const char *text_map_route(const struct hunt *hunt, const struct terminal *terminal,
                           struct route route);

/* The whole map. Off a terminal, its rows can be pasted into a layout. */
const char *text_map_whole(const struct hunt *hunt, const struct terminal *terminal);

/* What stands for a mark in ASCII, after a cell's symbol or in place of fog; or NULL. */
const char *text_map_glyph(const struct hunt *hunt, enum mark mark);
