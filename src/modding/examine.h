/* The faults of a world that show only when its maps are dealt. */
#pragma once

#include "load/world/loaded_world.h"
#include "search/solver.h"

/* Reports the mistakes of one level, and adds a line that sums it up. If its map is drawn, returns
 * what the solver found, less the route's steps. */
struct solution examine_level(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                              struct buffer *summary);
