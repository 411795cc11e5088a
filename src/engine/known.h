/* What the player has found out: the map as it shows, the clues and the warnings. */
#pragma once

#include "engine/board.h"
#include "engine/census.h"
#include "treasure/view.h"

/* A cell on which a warning was told, and the lands that it was of. */
struct alarm {
    int cell;
    uint64_t lands;
};

struct known {
    struct board board; /* with GRID_FOG where nothing has been seen; to try moves on */
    int *seen;          /* the cells that have come out of the fog, in turn */
    int seen_count;

    struct clue *clues;
    size_t clue_capacity;
    int clue_count;
    uint64_t *nearest; /* for each cell, its nearest treasure; worked out for the first clue */

    uint64_t *cleared; /* in a world with secrets: for each cell, the lands that it cannot hide */
    struct alarm *alarms;
    size_t alarm_capacity;
    int alarm_count;

    bool drawn; /* the map is a layout, so the lands' counts and distances say nothing of it */
    struct census census; /* which the legend tells too */
};

/* The view's own, brought up to date. Leave it as it is. */
struct known *view_known(struct view *view);

/* The lands that win, of those that can appear. */
uint64_t known_treasures(const struct known *known);

/* Whether a cell that has been seen may be `land` in disguise. */
bool known_may_hide(const struct known *known, int cell, const struct land *land);

/* What a step would do, going by the cells that are known, as they show. */
struct preview {
    bool open;
    enum game_status status;
    struct player player; /* as it would leave them */
    int change;   /* of the energy; a land's fixed one is given whole, whatever the limits */
    bool carried; /* it would end somewhere else than next door */
    bool unsure;  /* it may go on into the unknown */
};
struct preview view_preview(struct view *view, enum direction direction);

/* The rest is for the view, which learns of `map`, the true one, as the game goes on. */
void known_create(struct known *known, const struct map *map);
void known_free(struct known *known);
void known_begin(struct known *known, const struct map *map);
void known_visit(struct known *known, const struct map *map, const struct map *dealt,
                 struct visit visit);
void known_stand(struct known *known, const struct map *map, int cell);
uint64_t known_warnings(const struct map *map, int cell);
