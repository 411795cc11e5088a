/* The player. */
#include "treasure/player.h"

#include <stdint.h>

#include "engine/rules.h"
#include "treasure/map.h"

struct position player_position(const struct player *player)
{
    return grid_position(player->stride, player->cell);
}

int player_energy(const struct player *player)
{
    return player->energy;
}

bool player_has_treasure(const struct player *player)
{
    return player->has_treasure;
}

void player_add_energy(struct player *player, int change)
{
    int64_t sum = (int64_t)player->energy + change;
    player->energy = sum < 0 ? 0 : (int)(sum < player->max_energy ? sum : player->max_energy);
}

void player_find_treasure(struct player *player)
{
    player->has_treasure = true;
}

bool player_move(struct player *player, const struct map *map, enum direction direction)
{
    if (!map_contains(map, position_step(player_position(player), direction))) {
        return false;
    }
    player->cell += map->offsets[direction];
    return true;
}

bool player_move_north(struct player *player, const struct map *map)
{
    return player_move(player, map, DIRECTION_NORTH);
}

bool player_move_south(struct player *player, const struct map *map)
{
    return player_move(player, map, DIRECTION_SOUTH);
}

bool player_move_west(struct player *player, const struct map *map)
{
    return player_move(player, map, DIRECTION_WEST);
}

bool player_move_east(struct player *player, const struct map *map)
{
    return player_move(player, map, DIRECTION_EAST);
}
