/* What the program's own bots and faces may ask of a view, beyond treasure/view.h. */
#pragma once

#include "engine/board.h"
#include "engine/census.h"
#include "treasure/view.h"

/* A cell on which a warning was told, and the set of lands that it was about. */
struct alarm {
    int cell;
    uint64_t lands;
};

/* It is good until the game's next move. */
struct known {
    const struct map *map; /* as it shows to the player, with GRID_FOG where nothing was seen */
    const struct census *census; /* which lands can turn up is no secret, for the legend tells it */
    const int *seen;             /* the cells that have come out of the fog, in that order */
    int seen_count;
    const struct alarm *alarms;
    int alarm_count;
};
struct known known_of(const struct view *view);

/* The set of lands that a cell may be in disguise. A visit rules them all out, and so does standing
 * beside the cell for each land whose warning is not told there. */
uint64_t known_hidden(const struct view *view, int cell);

/* The set of lands whose warnings have been told on a cell. */
uint64_t known_warned(const struct view *view, int cell);

/* What a step would do, going by the known map. */
struct preview known_preview(const struct view *view, enum direction direction);

/* Makes a board of the same world a copy of that map, on which to try moves or guesses. */
void known_copy_to(const struct view *view, struct board *board);
