/* A* over routes. */
#pragma once

#include "search/routes.h"

/* Both are exact. The first looks for the shortest winning route of
 * fewer than `limit` moves. The second asks whether a player who never tired could win, for if not
 * then nobody can. */
enum answer search_shortest(struct origin origin, int limit, int64_t *budget, struct route *route);
enum answer search_tirelessly(struct origin origin, int64_t *budget);
