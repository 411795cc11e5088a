/* Making a draw into a fair hunt. */
#pragma once

#include "base/random.h"
#include "treasure/map.h"

/* A draw cannot be made fair if it has no par within the
 * world's max_energy. It is hard if there is a site at which two lazy ways of playing both fail. */
enum fairness { FAIRNESS_NONE, FAIRNESS_EASY, FAIRNESS_HARD };

/* Gives a fair map its start energy. Unless `random` is NULL, it also moves the treasure to a site
 * chosen by chance, which is a hard one if there is any. Adds the work done to `effort`. */
enum fairness fair_settle(struct map *map, struct random *random, int64_t *effort);
