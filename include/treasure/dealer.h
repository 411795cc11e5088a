/* The generator. To deal is to generate random maps until one can be won. A world and a seed give
 * the same map on every platform. */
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
    int draws;             /* how many were generated; fair ones that were too easy do not count */
    bool hopeless;         /* no win was found on any of them, and `map` is the first */
    int64_t effort;        /* the steps that its searches took, which have a limit */
    bool crowded;          /* it is hopeless, and has too few free cells for its things */
    int shortest; /* a puzzle's shortest route, which may not be as long as the world asks */
    int twists;   /* and that route's twists */
    int insights; /* of a hunt by logic */
    int depth;    /* and the depth of its deepest stage */
    bool off_aim; /* it falls short of what its world's `insights` ask */
};

/* The world must pass world_check(). Free the dealer with dealer_destroy(). */
struct dealer *dealer_create(const struct world *world);
void dealer_destroy(struct dealer *dealer);

struct deal dealer_deal(struct dealer *dealer, uint64_t seed);

TREASURE_END_API

#endif
