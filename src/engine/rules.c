/* The rules of a visit. */
#include "engine/rules.h"

#include "base/compiler.h"
#include "base/number.h"

bool rules_meets(const struct player *player, const struct land *land)
{
    bool met = true;
    for (int i = 0; i < LAND_MAX_ITEMS; i++) {
        met &= player->items[i] >= land->needs[i];
    }
    return met;
}

bool rules_is_open(const struct map *map, const struct player *player, int cell)
{
    return grid_is_open(map, cell) &&
           (!map->has_needs || rules_meets(player, grid_land(map, cell)));
}

/* Returns true if the last of a vital item is gone. */
static bool trade(const struct world *world, const struct land *land, struct player *player)
{
    bool ran_out = false;
    for (int i = 0; i < world->item_count; i++) {
        int left = number_max(player->items[i] - land->takes[i], 0);
        player->items[i] = number_min(left + land->gives[i], world->items[i].max);
        ran_out |= player->items[i] == 0 && world->items[i].runs_out != NULL;
    }
    return ran_out;
}

RARE static struct sight visit_fully(const struct world *world, const struct land *land,
                                     struct player *player)
{
    struct sight sight = land->type->visit(land, player);
    bool ran_out = trade(world, land, player);
    if (player->fate == GAME_PLAYING && land->type->kills) {
        player->fate = GAME_KILLED;
    } else if (player->fate == GAME_PLAYING && player->energy > 0 && ran_out) {
        player->fate = GAME_RAN_OUT;
    }
    return sight;
}

struct sight rules_visit(const struct map *map, struct player *player, int cell)
{
    const struct effect *effect = grid_effect(map, cell);
    player->cell = cell;
    if (effect->plain) {
        player_add_energy(player, effect->gain);
        return effect->sight;
    }
    return visit_fully(map->world, grid_land(map, cell), player);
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
    const struct land_type *type = land->type;
    return !type->blocks && !type->wins && !type->kills && land->looks_like == NULL &&
           rules_meets(&(struct player){0}, land);
}

int rules_number_answer(struct bearing bearing, int distance)
{
    return RULES_BEARINGS * distance + 3 * (bearing.south + 1) + bearing.east + 1;
}

int rules_answer(struct sight sight, struct position from, struct position to)
{
    return rules_number_answer(sight.bearing ? position_bearing(from, to) : (struct bearing){0},
                               sight.distance ? position_distance(from, to) : 0);
}
