/* Drawing on the ncurses screen. Nothing here knows of the game. */
#pragma once

#include <stdbool.h>

#include "ui/terminal.h"

/* Colours are the terminal's numbers, or -1 for its own. */
struct ink {
    int front;
    int back;
    bool bold;
    bool faint;
    bool reverse;
};

struct area {
    int top;
    int left;
    int rows;
    int columns;
};

struct canvas {
    int colors; /* 0, 8 or 256 */
    bool unicode;
};

/* The screen must be open. */
void canvas_start(struct canvas *canvas, const struct terminal *terminal);

/* A frame is drawn between these two. The first returns the whole screen. */
struct area canvas_clear(void);
void canvas_show(void);

/* Says on the last row what the game is busy with, until the next frame is drawn. */
void canvas_show_work(const char *words);

/* An ink on the terminal's own background. */
struct ink canvas_ink(enum tone tone);

/* `fancy` where the terminal has Unicode, and otherwise `plain`. */
const char *canvas_glyph(const struct canvas *canvas, const char *fancy, const char *plain);

/* Draws what fits of a text on an area's first row, and takes that much off the area's left. */
void canvas_put(struct canvas *canvas, struct area *area, struct ink ink, const char *text);

/* Draws a text wrapped, on at most `most_rows`, and takes those rows off the area's top. */
void canvas_write(struct canvas *canvas, struct area *area, int most_rows, struct ink ink,
                  const char *text);

/* Draws a border just inside an area, and returns what it encloses. */
struct area canvas_frame(struct canvas *canvas, struct area area);

/* Takes up to `rows` off the top of an area, and returns them. */
struct area area_take_rows(struct area *area, int rows);
