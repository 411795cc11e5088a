/* The cells in which a warning allows a hidden hazard. */
#pragma once

#include "engine/board.h"
#include "treasure/game.h"

/* A warning of a hazard puts each cell that may hide it under suspicion. The odds are one in so
 * many as there are such cells, or one in PERILS_LONGEST_ODDS if a hazard next door shows itself.
 */
enum { PERILS_LONGEST_ODDS = DIRECTION_COUNT + 1 };

/* Makes a board the map that the player knows, but with the hazard drawn in on each cell whose odds
 * are these or shorter. Any search then keeps off those cells, with no rule of its own. Returns the
 * number of suspicions, which counts a cell once for each time that it was warned of. */
int perils_draw(struct board *board, const struct view *view, int odds);

/* What the warnings that were told next door say of one cell. */
struct peril {
    const struct land *land; /* what it may hide, or NULL */
    bool certain;            /* no other cell can explain some warning */
};
struct peril perils_at(const struct view *view, int cell);
