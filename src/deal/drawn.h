/* Maps that are drawn by hand, or were saved, and so need no dealing. */
#pragma once

#include "treasure/map.h"

/* A map from rows of indexes into the world's lands, with no border. `things` has an entry for each
 * of those cells, or is NULL. Free the map with map_destroy(). */
struct map *drawn_map(const struct world *world, const uint8_t *cells,
                      const struct land *const *things);

/* The same for a world's layout. */
struct map *drawn_layout(const struct world *world);

/* The ordinary ground that most of some cells hold, or NULL. A tie goes to the one that comes
 * first. Unless `things` is NULL, a cell that has one there is not counted. */
const struct land *drawn_commonest_ground(const struct world *world, const uint8_t *cells,
                                          int count, const struct land *const *things);
