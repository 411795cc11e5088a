/* What the program's own bots and front ends may ask of a view, beyond treasure/view.h. */
#pragma once

#include "engine/census.h"
#include "engine/move.h"
#include "treasure/game.h"

/* A cell on which a warning was told, and the set of lands that it was about. */
struct alarm {
    int cell;
    uint64_t lands;
};

/* All of this is good until the game's next move. */
struct known {
    const struct map *map; /* as it shows to the player, with GRID_FOG where nothing was seen */
    const struct census *census; /* which lands can turn up is no secret, for the legend tells it */
    const int *seen;             /* the cells that have come out of the fog, in that order */
    int seen_count;
    const struct alarm *alarms;
    int alarm_count;
    const uint8_t *forms;        /* the map holds own lands, and this is the present form of each */
    uint64_t reformed;           /* the set of lands to which the last move gave another form */
    const struct counts *counts; /* of that map; they are right only where there is no fog */
};
struct known known_of(const struct view *view);

/* The forms of a cell's ground and of its thing. Each is NULL where none shows. */
const struct land *known_ground(const struct view *view, int cell);
const struct land *known_thing(const struct view *view, int cell);

/* The one of those two that stops a step which cannot be taken, or NULL at the edge. */
const struct land *known_obstacle(const struct view *view, enum direction direction);

/* The changes to the map since so many moves were made. Those under the fog must not be told. */
struct changes {
    const struct change *items;
    int count;
};
struct changes known_changes(const struct view *view, int moves);

/* The set of lands that a cell may be in disguise. A visit rules them all out, and so does standing
 * beside the cell for each land whose warning is not told there. */
uint64_t known_hidden(const struct view *view, int cell);

/* The set of lands whose warnings have been told on a cell. */
uint64_t known_warned(const struct view *view, int cell);

/* What a step would do, going by the known map. */
struct preview known_preview(const struct view *view, enum direction direction);

/* Makes a board of the same world a copy of that map, on which to try moves or guesses. */
void known_copy_to(const struct view *view, struct board *board);

/* What a step would do on such a copy. */
struct preview known_preview_on(const struct view *view, struct board *board,
                                enum direction direction);
