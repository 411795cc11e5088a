/* Counting the steps from some cells to all the others, going round barriers. */
#pragma once

#include "engine/grid.h"

/* A breadth-first search from the first `sources` cells of `queue`. It fills `steps` with the
 * distance to each cell, or GRID_NOWHERE, and `queue` with the cells that it reaches, nearest
 * first. Both hold `cell_count` items. Returns how many cells were reached. */
int flood_fill(const struct map *map, int *steps, int *queue, int sources);
