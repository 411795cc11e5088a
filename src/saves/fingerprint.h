/* Fingerprints. */
#pragma once

#include "load/world/loaded_world.h"
#include "treasure/map.h"

/* These tell maps and rules apart. History's JSON shows the rules' fingerprint, so that of a world
 * never changes: what is added to worlds later counts only where it is used. */
uint64_t fingerprint_of_map(const struct world *world, const struct map *map);
uint32_t fingerprint_of_rules(const struct world *world, uint64_t of_map);

/* This tells a level by what is in it, wherever it stands in its pack. Lands and items that it does
 * not use do not count, and nor does the name of a drawn level. */
uint64_t fingerprint_of_level(const struct loaded_world *loaded, uint64_t of_map);
