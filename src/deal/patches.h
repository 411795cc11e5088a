/* Growing lands in patches. */
#pragma once

#include "base/random.h"
#include "treasure/map.h"

/* The lands that have a `patch` are left out of the choice by weight, and are grown over the
 * others. If there are no others, the heaviest serves as them. */
uint64_t patches_of(const struct world *world, const struct land *const *by_name);

/* Grows that set of lands, each to its share of the total weight of all the world's lands. */
void patches_grow(struct map *map, const struct land *const *by_name, uint64_t lands,
                  uint64_t total_weight, struct random *random);
