/* The figures of a world. Unfinished games and practice do not count. */
#pragma once

#include "saves/history.h"

struct standing {
    const struct summary *first; /* the earliest game, which tells the world and its rules */
    int played;
    int won;
    int assisted; /* of the wins */
    int best;     /* the fewest moves of an unassisted win, or 0 */
    int streak;   /* unassisted wins in a row, up to the latest game */
    int best_streak;
};

/* Adds a game to some figures. The games must come in order, from the earliest. */
void standing_count(struct standing *standing, const struct past_game *game);

struct standings {
    struct standing *items; /* in order of name */
    size_t count;
};

/* The figures of each world or level, under each set of rules that it has had. */
struct standings standings_of(struct history history, struct arena *arena);
