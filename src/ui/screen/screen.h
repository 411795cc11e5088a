/* All that the full-screen view shows at one moment, and the drawing of it. */
#pragma once

#include "play/hunt.h"
#include "play/review.h"
#include "settings/settings.h"
#include "ui/screen/canvas.h"
#include "ui/tile.h"
#include "ui/trail.h"

enum { SCENE_LEAST_COLUMNS = 60, SCENE_LEAST_ROWS = 20, SCENE_LOG_ENTRIES = 16, TILE_COLUMNS = 2 };

struct scene {
    const struct hunt *hunt;
    const struct settings *settings;
    struct canvas canvas;

    struct area tile_size;  /* in rows and columns */
    struct position camera; /* the cell to keep in the middle, where the map does not all fit */
    struct trail trail;
    struct trail shortest; /* these two are for the end of a game */
    struct buffer review;
    struct review findings;               /* kept while the game is the same */
    struct buffer log[SCENE_LOG_ENTRIES]; /* the latest first */
    bool helping;
    enum command asking;                /* COMMAND_GO or COMMAND_ASK while a label is awaited, */
    struct label typed;                 /* of which this much has come */
    const struct command_log *replayed; /* or NULL in play */
};

/* Draws a frame. Returns false if the window is too small to show the game. */
bool scene_draw(struct scene *scene);

/* The parts of that, each in a file of its own. Fitting picks the size of the
 * tiles, and gives that of the map. The map keeps the camera within its bounds. */
struct area scene_fit_map(struct scene *scene, struct area room);
void scene_draw_map(struct scene *scene, struct area area);
void scene_draw_panel(struct scene *scene, struct area area);
void scene_draw_legend(struct scene *scene, struct area area, bool whole);

enum marking { MARK_NONE, MARK_TRAIL, MARK_SHORTEST, MARK_BOTH, MARK_PLAYER };

/* Draws one cell at the left of an area, as canvas_put() does a text. */
void scene_draw_tile(struct scene *scene, struct area *area, struct tile tile,
                     enum marking marking);

/* Whether a command does anything now. */
bool scene_offers(const struct scene *scene, enum command command);
