/* The exact searches, on which the solver is built. Both spend `budget` as routes_search() does. */
#pragma once

#include "search/routes.h"

/* Looks for the shortest winning route of fewer than `limit` moves. */
enum answer search_shortest(struct origin origin, int limit, int64_t *budget, struct route *route);

/* Whether a player who never tired could win. If not, nobody can. */
enum answer search_tirelessly(struct origin origin, int64_t *budget);
