/* The rules of a visit, shared by the game, which plays it, and the searches, which only try it. */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include <stddef.h>

#include "treasure/game.h"
#include "treasure/land.h"
#include "treasure/player.h"
#include "treasure/world.h"

struct player {
    struct position position;
    int energy;
    int max_energy;
    bool has_treasure;
};

/* What a visit would do. */
struct trial {
    int energy;
    enum game_status status; /* as rules_judge() gives it */
    struct sight sight;
};

/* Whether the player has won, has run out of energy, or goes on. */
enum game_status rules_judge(const struct player *player);

/* Visits `land` with a stand-in for a player who has `energy`. */
struct trial rules_try(const struct world *world, const struct land *land, int energy);

/* The fixed amount by which a visit changes the energy when no limit gets in the way. */
int rules_gain(const struct land *land);

/* Whether the player may start on this land. */
bool rules_may_start_on(const struct land *land);

/* How many cells a world's maps have. */
size_t rules_count_cells(const struct world *world);

#endif
