/* Telling maps and rules apart. History's JSON shows the rules' fingerprint, so that of a world
 * never changes: what is added to worlds later counts only where it is used. */
#pragma once

#include "treasure/map.h"

uint64_t fingerprint_of_map(const struct world *world, const struct map *map);
uint32_t fingerprint_of_rules(const struct world *world, uint64_t of_map);
