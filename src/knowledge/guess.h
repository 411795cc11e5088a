/* Judging whether a step is a guess. */
#pragma once

#include "knowledge/knowledge.h"

/* How many cells hold a land, where that is sure and the player is shown it; and otherwise 0. */
int guess_sure_total(const struct knowledge *knowledge, int land);

/* Whether some map that fits all that the player of a hunt by logic was told has a trap on a cell.
 * If the search for one gives up, the answer is no. */
bool guess_allows_trap(const struct knowledge *knowledge, int cell);
