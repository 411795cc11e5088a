/* What the program's own bots and front ends may ask of a view, beyond treasure/view.h. */
#pragma once

#include "engine/census.h"
#include "engine/preview.h"
#include "treasure/game.h"

/* What a sight of a cell, or a visit to it, has shown: that it was dealt one of a set of lands. */
struct glimpse {
    int cell;
    uint64_t lands;
};

/* What was heard on a cell, of the lands that have warnings. */
struct alarm {
    int cell;
    uint64_t lands;     /* those that warned; every other kept silent */
    uint64_t explained; /* those of them that showed themselves next door */
    unsigned ways;      /* a bit for each neighbour that had been neither visited nor filled */
};

/* All of this is good until the game's next move. */
struct known {
    const struct map *map; /* as it shows to the player, with GRID_FOG where nothing was seen */
    const struct census *census; /* which lands can turn up is no secret, for the legend tells it */
    const struct map *first_look;   /* that map before the first move, or NULL if there is fog */
    int game_number;                /* it changes with each restart, which empties the next two */
    const struct glimpse *glimpses; /* one as each cell is first seen, and first visited */
    int glimpse_count;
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

/* The set of lands that would show as a cell does. Once it is visited, that is only its own. */
uint64_t known_lookalikes(const struct view *view, int cell);

bool known_is_visited(const struct view *view, int cell);

/* The set of lands whose warnings have been told on a cell. */
uint64_t known_warned(const struct view *view, int cell);

/* What a step would do, going by the known map. */
struct preview known_preview(const struct view *view, enum direction direction);

/* Makes a board of the same world a copy of that map, on which to try moves or guesses. */
void known_copy_to(const struct view *view, struct board *board);

/* What a step would do on such a copy. */
struct preview known_preview_on(const struct view *view, struct board *board,
                                enum direction direction);
