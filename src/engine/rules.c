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
    const struct land *land = grid_land(map, cell);
    player->cell = cell;
    return land->type->visit(land, player);
}

enum game_status rules_judge(const struct player *player)
{
    if (player->has_treasure) {
        return GAME_WON;
    }
    return player->energy == 0 ? GAME_EXHAUSTED : GAME_PLAYING;
}

struct effect rules_effect(const struct land *land)
{
    struct player player = {
        .stride = 1, .energy = WORLD_MAX_ENERGY, .max_energy = 2 * WORLD_MAX_ENERGY};
    struct sight sight = land->type->blocks ? (struct sight){0} : land->type->visit(land, &player);
    return (struct effect){player.energy - WORLD_MAX_ENERGY, sight};
}

bool rules_is_farm(double gain, double other_gain)
{
    return gain + other_gain > 0;
}

bool rules_may_start_on(const struct land *land)
{
    return !land->type->blocks && !land->type->wins;
}
