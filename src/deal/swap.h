/* Swapping two cells of a map at random. Puzzles and hunts by logic are dealt by many such swaps.
 */
#pragma once

#include "base/random.h"
#include "treasure/map.h"

struct swap {
    struct position a;
    struct position b;
};

/* Picks two cells, and swaps them. Returns false, with nothing changed, if they are alike or either
 * would leave its land's distances. The map must have more cells than the start. */
bool swap_at_random(struct map *map, struct random *random, struct swap *swap);

void swap_back(struct map *map, struct swap swap);
