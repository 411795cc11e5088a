/* The generator. A world and a seed name one map, on every platform and in every release. */
#ifndef TREASURE_DEALER_H
#define TREASURE_DEALER_H

#include <stdbool.h>
#include <stdint.h>

#include "treasure/map.h"
#include "treasure/world.h"

TREASURE_BEGIN_API

struct dealer;

struct deal {
    const struct map *map; /* the dealer's own, until its next deal; map_copy() keeps it */
    int draws;      /* the maps drawn in search of a winnable one, less fair ones passed over */
    bool hopeless;  /* none could, and this is the first of them */
    int64_t effort; /* the work of the costly tests, which is limited too */
    bool crowded;   /* it is hopeless, and has too few free cells for its things */
    int shortest;   /* the length of a puzzle's shortest route, on target or not */
};

/* The world must pass world_check(). Free the dealer with dealer_destroy(). */
struct dealer *dealer_create(const struct world *world);
void dealer_destroy(struct dealer *dealer);

struct deal dealer_deal(struct dealer *dealer, uint64_t seed);

TREASURE_END_API

#endif
