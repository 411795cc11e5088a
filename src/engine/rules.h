/* The rules that need no map: of one visit, of items and clocks, and of when a game has ended. */
#pragma once

#include "engine/player.h"

/* Whether a player holds all that a land needs. */
bool rules_meets(const struct world *world, const struct player *player, const struct land *land);

/* Lets a land act on the player: first its type's `visit`, and then its items. */
struct sight rules_visit(const struct world *world, struct player *player, const struct land *land);

/* The way in which a carry takes one who was going some way, or DIRECTION_WAIT if it is no step. */
enum direction rules_carried_way(int carry, enum direction way);

/* Moves the clocks on, as the end of a move does. */
void rules_tick(const struct world *world, struct player *player);

/* Loses the game if a vital item is gone, unless the game has ended already. */
void rules_check_items(const struct world *world, struct player *player);

/* Whether the player has won, has lost or plays on. Being trapped is for move.h to tell. */
enum game_status rules_judge(const struct player *player);

/* A land is harmless if it is no barrier, ruins or hazard, and has no needs. Things keep to such
 * ground. If it has no disguise either, it is ordinary, and a game may start on it. */
bool rules_is_harmless(const struct land *land);
bool rules_may_start_on(const struct land *land);
