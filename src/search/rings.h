/* A ring is all the cells of a map that lie just so many steps from a centre. */
#pragma once

#include "engine/grid.h"

/* No ring has a larger radius than this, nor more cells. */
enum { RINGS_LARGEST = 2 * WORLD_MAX_SIDE };

/* Lists a ring's cells in row order, and returns how many there are. */
int rings_list(const struct map *map, struct position center, int radius, int *ring);
