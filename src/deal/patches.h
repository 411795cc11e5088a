/* Growing lands in patches. */
#pragma once

#include "base/random.h"
#include "treasure/map.h"

/* The lands that have a `patch` are left out of the choice by weight, and are grown over the
 * others. If there are no others, the heaviest serves as them. */
uint64_t patches_of(const struct world *world, const struct land *const *by_name);
void patches_grow(struct map *map, const struct land *const *by_name, struct random *random);
