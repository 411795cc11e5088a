/* The player: what a land's visit may ask and change, and the four steps. */
#include "engine/player.h"

#include "base/number.h"
#include "engine/grid.h"

struct player player_new(const struct world *world)
{
    int stride = world->width + 2;
    struct player player = {.cell = grid_cell_at(stride, world->start),
                            .stride = stride,
                            .energy = world->energy,
                            .max_energy = world->max_energy,
                            .fate = GAME_PLAYING};
    for (int i = 0; i < world->item_count; i++) {
        player.items[i] = world->items[i].start;
    }
    return player;
}

struct player player_on(const struct map *map)
{
    struct player player = player_new(map->world);
    player.energy = map->energy;
    return player;
}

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
    return player->fate == GAME_WON;
}

int player_holds(const struct player *player, int item)
{
    return player->items[item];
}

void player_add_energy(struct player *player, int change)
{
    player->energy += number_clamp(change, -player->energy, player->max_energy - player->energy);
}

void player_find_treasure(struct player *player)
{
    player->fate = GAME_WON;
}

bool player_move(struct player *player, const struct map *map, enum direction direction)
{
    int next = player->cell + map->offsets[direction];
    if (map->cells[next] == GRID_EDGE) {
        return false;
    }
    player->cell = next;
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
