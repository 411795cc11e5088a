/* The cells within so many steps of a centre make a diamond. Only those on the map count. */
#pragma once

#include "engine/grid.h"

/* This radius takes in any map, from any of its cells. */
enum { DIAMOND_EVERYWHERE = 2 * WORLD_MAX_SIDE };

/* From `first` up to, but not including, `end`. */
struct span {
    int first;
    int end;
};

/* A diamond's rows, and its cells in one row. A row outside the diamond has none. */
struct span diamond_rows(const struct map *map, struct position center, int radius);
struct span diamond_row(const struct map *map, struct position center, int radius, int y);

/* Lists the cells just `radius` steps away, in row order, and returns how many there are. */
enum { DIAMOND_LONGEST_RING = 2 * WORLD_MAX_SIDE };
int diamond_ring(const struct map *map, struct position center, int radius, int *ring);
