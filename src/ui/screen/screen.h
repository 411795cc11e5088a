/* All that the full-screen view holds at one moment, and the drawing of it. */
#pragma once

#include "play/menu.h"
#include "play/scene/picture.h"
#include "play/scene/scene.h"
#include "ui/screen/canvas.h"

enum { SCREEN_LEAST_COLUMNS = 60, SCREEN_LEAST_ROWS = 20, SCREEN_LOG_ENTRIES = 16 };
enum { TILE_COLUMNS = 2 };

struct screen {
    struct scene scene;
    struct picture picture;
    const struct settings *settings;
    struct canvas canvas;

    struct area tile_size;  /* in rows and columns */
    struct position camera; /* the cell to keep in the middle, where the map does not all fit */
    struct buffer log[SCREEN_LOG_ENTRIES]; /* the latest first */
    bool fleeting; /* The latest entry would mislead after the next command, as a hint would. */
    struct onward onward;   /* what `next` does; if that is nothing, it has no words */
    struct log_tally tally; /* of the game, or of the whole day that it has decided */
    int help_page;          /* counted from 1, or 0 while the game is shown */
    bool help_goes_on;      /* Another page follows the one that was last drawn. */
    enum command asking;    /* COMMAND_GO or COMMAND_ASK while a label is awaited */
    bool pointing; /* The steps move a cursor, at which the player notes, looks or walks. */
    struct position cursor;
    struct area board;          /* where the cells of the map were last drawn */
    struct label typed;         /* as much of it as has come */
    const struct log *replayed; /* or NULL in play */
};

/* Draws a frame. Returns false if the window is too small to show the game. */
bool screen_draw(struct screen *screen);
