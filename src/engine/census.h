/* Which of a world's lands can turn up on its maps. */
#pragma once

#include "treasure/map.h"

struct census {
    bool appears[WORLD_MAX_LANDS]; /* dealt, drawn, or turned into by another that appears */
    int cells[WORLD_MAX_LANDS];    /* the most that a fresh map has of each */
    bool changes;                  /* some land that appears has `becomes` */
    int most_treasures;            /* cells that win */
    uint64_t total_weight;
    int total_count;
};

struct census census_take(const struct world *world);

/* The same for one map, but with no totals. */
struct census census_of_map(const struct map *map);

/* Whether every land that appears has a simple effect. */
bool census_is_simple(const struct census *census, const struct map *map);
