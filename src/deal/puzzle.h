/* Making a draw into a puzzle, by hill climbing: swap two cells, and keep the swap unless it takes
 * the shortest route further from the length and the twists that are wanted. */
#pragma once

#include "base/random.h"
#include "search/routes.h"
#include "treasure/dealer.h"

/* Whether the world's `win` holds on a board at its start. */
bool puzzle_begins_won(const struct board *board);

/* Runs the breadth-first search on a board at its start, and adds its work to `effort`, which may
 * not pass `most`. Returns the shortest route if it has fewer than `limit` moves, and otherwise
 * none. The caller frees its steps. */
struct route puzzle_search(struct board *board, int limit, int64_t *effort, int64_t most);

/* Whether a deal has the route, or else the insights, that its world asks for. */
bool puzzle_is_on_target(struct deal deal);

/* Swaps the cells of a draw until its route is what the world asks.
 * `watch`, unless it is NULL, hears what percent of the budget is spent. */
struct deal puzzle_shape(struct map *map, struct board *board, struct random *random,
                         void (*watch)(int percent));
