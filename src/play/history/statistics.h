/* A player's games, wins and streaks in a world. Unfinished games and practice do not count. */
#pragma once

#include "saves/games.h"

struct statistics {
    const struct summary *first; /* the earliest game, which tells the world and its rules */
    int played;
    int won;
    int assisted; /* of the wins */
    int best;     /* the fewest moves of an unassisted win, or 0 */
    int streak;   /* unassisted wins in a row, up to the latest game */
    int best_streak;
};

/* Adds a game to the statistics. The games must come in order, from the earliest. */
void statistics_count(struct statistics *statistics, const struct saved_game *game);

struct statistics_table {
    struct statistics *items; /* in order of name */
    size_t count;
};

/* The statistics of each world or level, under each set of rules that it has had. */
struct statistics_table statistics_of(struct games games, struct arena *arena);
