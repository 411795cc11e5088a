/* The rules of a visit. */
#include "engine/rules.h"

struct player rules_new_player(const struct map *map)
{
    return (struct player){.cell = grid_cell(map, map->world->start),
                           .stride = map->stride,
                           .energy = map->world->energy,
                           .max_energy = map->world->max_energy};
}

struct sight rules_visit(const struct map *map, struct player *player, int cell)
{
    const struct effect *effect = grid_effect(map, cell);
    player->cell = cell;
    if (effect->plain) {
        player_add_energy(player, effect->gain);
        return effect->sight;
    }
    const struct land *land = grid_land(map, cell);
    return land->type->visit(land, player);
}

enum game_status rules_judge(const struct player *player)
{
    return player->energy == 0 && player->fate == GAME_PLAYING ? GAME_EXHAUSTED : player->fate;
}

bool rules_is_farm(double gain, double other_gain)
{
    return gain + other_gain > 0;
}

bool rules_may_start_on(const struct land *land)
{
    return !land->type->blocks && !land->type->wins;
}
