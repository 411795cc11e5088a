/* What a stream can show, and the escape codes for it. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "load/draft/color.h"
#include "play/scene/tone.h"
#include "ui/settings/settings.h"

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

struct terminal {
    bool present; /* false for a pipe or a file */
    int columns;  /* 0 if lines may be as long as they like */
    int rows;     /* 0 if there is no limit */
    int colors;   /* 0, 16 or 256; with 0, no escape code is written */
    bool unicode;
};

struct terminal terminal_detect(int descriptor, enum when color);

/* Whether to use colour on a stream, going by the user's wish, NO_COLOR and terminfo. */
bool terminal_wants_color(int descriptor, enum when color);

/* Each adds `words` to `text`, in colour if the terminal has it. */
void terminal_add_toned(const struct terminal *terminal, struct buffer *text, enum tone tone,
                        const char *words);
void terminal_add_colored(const struct terminal *terminal, struct buffer *text, struct color color,
                          const char *words);

/* Adds a bar of `length` cells, of which `filled` are. */
void terminal_add_bar(const struct terminal *terminal, struct buffer *text, enum tone tone,
                      int filled, int length);

/* A clock for timing keys and redrawing. */
int64_t terminal_milliseconds(void);
