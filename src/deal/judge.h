/* Judging a deal whose draws all failed the dealer's tests. */
#pragma once

#include "search/routes.h"
#include "treasure/dealer.h"

/* Whether a deal's map can be won as its world asks. The dealer's own tests may miss a win, so a
 * map that failed them is searched in full. */
enum answer judge_deal(struct deal deal);

/* Whether a deal with that answer may not be played. A puzzle must be known to have a route, but
 * any other map gets the benefit of the doubt. */
bool judge_refuses(struct deal deal, enum answer winnable);
