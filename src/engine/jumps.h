/* Where jumps lead: to the next cell, in row order, that held some land on the fresh map. */
#pragma once

#include "engine/grid.h"

struct jumps;

/* NULL for a map whose lands never jump. The other functions then do nothing. */
struct jumps *jumps_create(const struct map *map);
void jumps_destroy(struct jumps *jumps);

/* Notes the fresh map, and forgets what was learnt. */
void jumps_begin(struct jumps *jumps, const struct map *map);

/* Where the land with that index, at `cell`, leads: to `cell` itself if nowhere. On a map with fog
 * it is GRID_NOWHERE until it has been learnt. */
int jumps_exit(const struct jumps *jumps, const struct world *world, int cell, int land);
void jumps_learn(struct jumps *jumps, int cell, int land, int exit);
