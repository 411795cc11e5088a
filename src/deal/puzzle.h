/* Making a draw into a puzzle, by hill climbing: swap two cells, and keep the swap unless it takes
 * the shortest route further from the length that is wanted. */
#pragma once

#include "base/random.h"
#include "engine/board.h"
#include "treasure/dealer.h"

/* Runs the breadth-first search on a board at its start, and adds its work to `effort`, which may
 * not pass `most`. Returns the moves of the shortest route if they are below `limit`, and otherwise
 * 0. */
int puzzle_measure(struct board *board, int limit, int64_t *effort, int64_t most);

/* Swaps the cells of a draw until its route is as long as the world asks.
 * `watch`, unless it is NULL, hears what percent of the budget is spent. */
struct deal puzzle_shape(struct map *map, struct board *board, struct random *random,
                         void (*watch)(int percent));
