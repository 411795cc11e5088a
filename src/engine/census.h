/* Which of a world's lands can turn up on its maps. */
#pragma once

#include <stdint.h>

#include "treasure/world.h"

struct census {
    bool appears[WORLD_MAX_LANDS]; /* dealt, drawn, or turned into by another that appears */
    bool has_treasure;             /* some land that appears wins */
    bool changes;                  /* some land that appears has `becomes` */
    uint64_t total_weight;
    int total_count;
};

struct census census_take(const struct world *world);
