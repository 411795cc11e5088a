/* Making a draw into a hunt by logic, by hill climbing. */
#pragma once

#include "base/random.h"
#include "treasure/dealer.h"

/* Swaps the cells of a draw until it needs no guess, and has the insights that the world asks for.
 * `watch`, unless it is NULL, hears what percent of the budget is spent. */
struct deal logic_shape(struct map *map, struct random *random, void (*watch)(int percent));
