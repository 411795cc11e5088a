/* The cheapest ways to one cell, from all the others. Par and the player's walks both use them. */
#pragma once

#include "search/routes.h"

enum {
    WAYS_CLOSED = -1,    /* the toll of a cell that cannot be crossed */
    WAYS_NONE = 1 << 29, /* the cost where there is no way, which no energy meets */
    WAYS_UNIT = 4096
};

struct ways {
    const struct map *map;
    const int *tolls; /* what it costs to cross each cell */
    int goal;

    /* For each cell, the way to beside the goal: its cost times WAYS_UNIT, plus its steps. So of
     * two ways that cost the same, the one with fewer steps is the smaller number. */
    int64_t *lengths;
};

/* The map and the tolls must outlive the result. The caller frees `lengths`. */
struct ways ways_to(const struct map *map, const int *tolls, int goal);

/* What it costs to get from a cell to beside the goal. */
int ways_cost(const struct ways *ways, int cell);

/* The first step of that way, and all the steps on into the goal. There must be a way. */
enum direction ways_first_step(const struct ways *ways, int cell);
struct route ways_route(const struct ways *ways, int cell);
