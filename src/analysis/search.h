/* The search for a shortest winning route, on which the solver is built. */
#pragma once

#include <stdint.h>

#include "engine/reach.h"

struct route {
    enum direction *steps; /* from malloc(), or NULL for no route */
    int length;
};

/* Looks for the shortest winning route of fewer than `limit` steps, and on ANSWER_YES fills in
 * `route`. Takes about one from `budget` for each position that it considers, and gives up at 0. */
enum answer search_shortest(struct origin origin, int limit, int64_t *budget, struct route *route);
