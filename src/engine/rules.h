/* The inside of a player, and the rules of one visit. board.h makes a move out of visits. */
#pragma once

#include "engine/grid.h"
#include "treasure/game.h"
#include "treasure/player.h"

/* A player holds no pointers, so a search can try a move on a copy. */
struct player {
    int cell;
    int stride; /* the map's, to tell the position from the cell */
    int energy;
    int max_energy;
    enum game_status fate; /* GAME_PLAYING, until a visit ends the game */
    int items[LAND_MAX_ITEMS];
};

/* The player at the start of a game, with the world's energy or with a map's own. */
struct player player_new(const struct world *world);
struct player player_on(const struct map *map);

/* Whether a player holds all that a land needs. */
bool rules_meets(const struct world *world, const struct player *player, const struct land *land);

/* Lets a land act on the player, where they stand. The map is left as it is. */
struct sight rules_visit(const struct map *map, struct player *player, uint8_t value);

/* The way in which a carry takes one who was going some way, or DIRECTION_WAIT if it is no step. */
enum direction rules_carried_way(int carry, enum direction way);

/* Moves the clocks on, as the end of a move does. */
void rules_tick(const struct world *world, struct player *player);

/* Loses the game if a vital item is gone. To be out of energy comes before that. */
void rules_check_items(const struct world *world, struct player *player);

/* How a visit has left the player. */
enum game_status rules_judge(const struct player *player);

/* Whether pacing between two neighbours with these gains gathers energy. */
bool rules_is_farm(double gain, double other_gain);

bool rules_may_start_on(const struct land *land);

/* Whether a land's type or motion has a use for its `direction`, and for its `speed`. */
bool rules_has_direction(const struct land *land);
bool rules_has_speed(const struct land *land);

/* What a clue tells, as one number. Two places get the same number just when the clue cannot tell
 * them apart. The first is for a clue at `from` and treasure at `to`. */
enum { RULES_BEARINGS = 9 };
int rules_answer(struct sight sight, struct position from, struct position to);
int rules_number_answer(struct bearing bearing, int distance);
