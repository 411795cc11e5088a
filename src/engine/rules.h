/* The rules of one visit. board.h makes a move out of them. */
#pragma once

#include "engine/grid.h"
#include "engine/player_state.h"

/* Where a search begins. */
struct origin {
    const struct map *map;
    struct player player;
};

/* The player at the start of a game on this map. */
struct player rules_new_player(const struct map *map);

/* Puts the player on a cell, and lets its land act. The map is left as it is. */
struct sight rules_visit(const struct map *map, struct player *player, int cell);

/* Whether the player has won, has run out of energy, or goes on. */
enum game_status rules_judge(const struct player *player);

/* Whether pacing between two neighbours with these gains gathers energy. */
bool rules_is_farm(double gain, double other_gain);

bool rules_may_start_on(const struct land *land);
