/* Finding the way to a cell that the player points at, or to a target that they name. */
#pragma once

#include "play/playthrough.h"

/* The cheapest way over known cells, of which only the last may carry the player, use up an item be
 * flagged or under suspicion. So a walk solves no puzzle. It has no steps if there is none. */
struct route way_to_place(const struct playthrough *play, struct position goal);

/* The cheapest way to a target of a fair hunt, which must have one. It goes round the sites that
 * are ruled out wherever that costs no more. If it does cross one, that is put in `crossed`. */
struct route way_to_target(struct targets *targets, int target, int *crossed);
