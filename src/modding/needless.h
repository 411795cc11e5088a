/* Finding what a map could do without. */
#pragma once

#include "treasure/map.h"

/* What a map does not need. Each set has a bit for a land. */
struct needless {
    const struct land *ground; /* the commonest ordinary ground, or NULL */
    uint64_t lands;            /* ground that could be that instead, and things that could go */
    uint64_t unsure;           /* those of which the solver could not tell */
};

/* Tries a map without each of its lands in turn. Its shortest route is of so many moves. */
struct needless needless_on(const struct map *map, int moves);
