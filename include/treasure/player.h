/* The player: a position, some energy, and perhaps the treasure. A game owns its player. */
#ifndef TREASURE_PLAYER_H
#define TREASURE_PLAYER_H

#include <stdbool.h>

#include "treasure/geometry.h"

TREASURE_BEGIN_API

struct map;
struct player;

struct position player_position(const struct player *player);
int player_energy(const struct player *player);
bool player_has_treasure(const struct player *player);

/* How many the player holds of the world's item with this index. */
int player_holds(const struct player *player, int item);

/* Adds `change`, which may be negative, holding the energy between 0 and the world's maximum. */
void player_add_energy(struct player *player, int change);
void player_find_treasure(struct player *player);

/* Each takes one step, or returns false and changes nothing if that would leave the map. They know
 * nothing of lands, and a visit may not call them. game_step() plays a whole move, and takes each
 * of its steps with the first. */
bool player_move(struct player *player, const struct map *map, enum direction direction);
bool player_move_north(struct player *player, const struct map *map);
bool player_move_south(struct player *player, const struct map *map);
bool player_move_west(struct player *player, const struct map *map);
bool player_move_east(struct player *player, const struct map *map);

TREASURE_END_API

#endif
