/* Twists: the moves at which a route turns back on itself. A long walk has none, so they tell how
 * many ideas a puzzle takes better than its length does. */
#pragma once

#include "search/routes.h"

/* The route must be one that can be played on the map, from its start. */
int twists_of(const struct map *fresh, struct route route);
