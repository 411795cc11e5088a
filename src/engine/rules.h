/* The rules of one visit. board.h makes a move out of them. */
#pragma once

#include "engine/grid.h"
#include "engine/player_state.h"

/* Whether a cell is on the map and no barrier, and the player holds what it needs. */
bool rules_is_open(const struct map *map, const struct player *player, int cell);

/* Puts the player on a cell, and lets its land act. The map is left as it is. */
struct sight rules_visit(const struct map *map, struct player *player, int cell);

/* How a visit has left the player. */
enum game_status rules_judge(const struct player *player);

/* Whether pacing between two neighbours with these gains gathers energy. */
bool rules_is_farm(double gain, double other_gain);

/* Whether a player holds all that a land needs. */
bool rules_meets(const struct player *player, const struct land *land);

bool rules_may_start_on(const struct land *land);

/* What a clue read at `from` would tell of treasure at `to`, as one number: the same for two places
 * just if it cannot tell them apart. */
enum { RULES_BEARINGS = 9 };
int rules_answer(struct sight sight, struct position from, struct position to);
int rules_number_answer(struct bearing bearing, int distance);
