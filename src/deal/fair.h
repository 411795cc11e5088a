/* Making a draw into a fair hunt. docs/generator.md gives the procedure, for ever. */
#pragma once

#include "engine/grid.h"
#include "engine/random.h"

enum fairness { FAIRNESS_NONE, FAIRNESS_EASY, FAIRNESS_HARD };

/* If the map has a par that the world allows, gives it its energy and, with `random`, puts the
 * treasure on a site: if it can, one that two lazy habits miss, which makes it hard. Adds the work
 * done to `effort`. */
enum fairness fair_settle(struct map *map, struct random *random, int64_t *effort);
