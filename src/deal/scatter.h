/* Placing the lands that have a `count`. */
#pragma once

#include "base/arena.h"
#include "base/number.h"
#include "base/random.h"
#include "engine/known.h"

/* Each is placed within its distances from the start. */
struct scatter;
struct scatter *scatter_create(struct arena *arena, const struct map *map,
                               const struct land *const *by_name);
void scatter_place(struct scatter *scatter, struct map *map, struct random *random);

/* Places the things, after the ground. It needs a spare board on which to find the free cells.
 * Returns false if there is no room for them all. */
bool scatter_things(struct scatter *scatter, struct map *map, struct board *board,
                    struct random *random);

/* Whether a position is within a land's own distances. Any is, for a land that has no count. */
bool scatter_allows(const struct map *map, const struct land *land, struct position position);

/* The distances from the start at which a treasure can have been put, however the rest fell. */
struct span scatter_treasure_range(const struct view *view);
