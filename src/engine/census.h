/* Which of a world's lands can turn up on its maps. */
#pragma once

#include "treasure/map.h"

struct census {
    uint64_t appearing;         /* the set of lands that are dealt or drawn, or that those become */
    int cells[WORLD_MAX_LANDS]; /* the most that a fresh map has of each */
    bool changes;               /* some land that appears has `becomes` */
    uint64_t treasures;         /* the set of lands that appear and win */
    int most_treasures;         /* the most cells that hold those */
    bool drawn; /* the map is a layout, so the lands' counts and distances say nothing of it */
    uint64_t total_weight;
    int total_count;
};

struct census census_take(const struct world *world);
bool census_has(const struct census *census, int land);

/* The same for one map, but with no totals. */
struct census census_of_map(const struct map *map);

/* Whether every land that appears has an effect that is energy only. */
bool census_is_energy_only(const struct census *census, const struct map *map);
