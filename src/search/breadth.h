/* Breadth-first search. */
#pragma once

#include "search/routes.h"

/* A breadth-first search for the shortest winning route of fewer than `limit` moves. It has no
 * estimate to guide it, but takes far less time and memory over each position. Dealt maps depend on
 * its every detail. */
enum answer search_breadth_first(struct origin origin, int limit, int64_t *budget,
                                 struct route *route);
