/* Can the treasure be reached? */
#pragma once

#include "base/arena.h"
#include "search/routes.h"

/* These searches are for a census that is `energy_only`. This is their working memory, for the maps
 * of one world. Their answers decide which map a seed gives, so they must never change. */
struct reach *reach_create(struct arena *arena, const struct map *map);

/* Whether any route wins, going back and forth if need be, on a map whose lands never change.
 * Takes one from `budget` for each cell that it expands, and gives up at 0. */
enum answer reach_by_any_route(struct reach *reach, struct origin origin, int64_t *budget);

/* The shortest direct route that wins, if there is one. Each step of a direct route ends one step
 * further from the origin, so it enters no cell twice and sees no land change. */
struct route reach_by_direct_route(struct reach *reach, struct origin origin);
