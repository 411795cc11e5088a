/* The scout's endgame. With the treasure in sight, an exact search of the ground that it knows
 * finds the roundabout routes that its everyday search misses. */
#pragma once

#include "search/shortest.h"
#include "treasure/view.h"

/* Starts zeroed. */
struct endgame {
    struct route route;
    int first_move; /* how many moves had been made when the route was found */
    int searches;
};

/* Frees what it holds, and leaves it ready for another game. */
void endgame_reset(struct endgame *endgame);

/* Gives the next step of the route that was found, if the rest of it still wins. */
bool endgame_follow(const struct endgame *endgame, struct view *view, enum direction *step);

/* The same after a new search, if one can be afforded. */
bool endgame_search(struct endgame *endgame, struct view *view, enum direction *step);
