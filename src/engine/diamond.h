/* The cells within so many steps of a centre make a diamond. All is cut to the world's map. */
#pragma once

#include "treasure/world.h"

/* From `first` up to, but not including, `end`. */
struct span {
    int first;
    int end;
};

/* A diamond's rows, and the columns of one of them. */
struct span diamond_rows(const struct world *world, struct position center, int radius);
struct span diamond_row(const struct world *world, struct position center, int radius, int y);

/* Lists the cells just `radius` steps away, in row order, and returns how many there are. */
enum { DIAMOND_LONGEST_RING = 2 * WORLD_MAX_SIDE };
int diamond_ring(const struct world *world, struct position center, int radius,
                 struct position *ring);
