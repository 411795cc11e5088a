/* Finding the way to a cell that the player points at. */
#pragma once

#include "search/routes.h"
#include "treasure/view.h"

/* The cheapest way over known cells, of which only the last may carry the player, use up an item or
 * be under suspicion. So a walk solves no puzzle. It has no steps if there is none. */
struct route walk_plan(const struct view *view, struct position goal);
