/* What the player knows of the dangers of a cell, or of a step. */
#pragma once

#include "knowledge/knowledge.h"

/* What a cell hides for certain, or else what a warning next door may have been about. */
struct danger {
    const struct land *land; /* or NULL */
    bool certain;
};
struct danger danger_at(const struct knowledge *knowledge, int cell);

/* A warning of a hazard puts each cell that may hide it under suspicion. The odds are one in so
 * many as there are such cells, or the longest if the hazard is known to be in one of the four. */
enum { DANGER_LONGEST_ODDS = DIRECTION_COUNT + 1 };

/* Makes a board the map that the player knows, but with the hazard drawn in on each cell whose odds
 * are these or shorter. Any search then keeps off those cells, with no rule of its own. Returns the
 * number of suspicions, which counts a cell once for each warning. */
int danger_draw(struct board *board, const struct knowledge *knowledge, int odds);

/* Whether a step may find a hidden treasure, whatever its preview says. */
bool danger_may_win(const struct knowledge *knowledge, enum direction way);

/* Whether the cell next door is known to hide a hazard. */
bool danger_hides_hazard(const struct knowledge *knowledge, enum direction way);

/* Whether a move is sure to lose the game. */
bool danger_is_fatal(const struct knowledge *knowledge, enum direction way);
