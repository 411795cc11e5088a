/* The rules of a visit. */
#include "engine/rules.h"

#include "base/number.h"

bool rules_meets(const struct world *world, const struct player *player, const struct land *land)
{
    for (int i = 0; i < world->item_count; i++) {
        if (player->items[i] < land->needs[i]) {
            return false;
        }
    }
    return true;
}

bool rules_is_open(const struct map *map, const struct player *player, int cell)
{
    return grid_is_open(map, cell) && rules_meets(map->world, player, grid_land(map, cell));
}

/* Takes and gives a land's items. To be out of energy comes before being out of a vital item. */
static void trade(const struct world *world, const struct land *land, struct player *player)
{
    for (int i = 0; i < world->item_count; i++) {
        int left = number_max(player->items[i] - land->takes[i], 0);
        player->items[i] = number_min(left + land->gives[i], world->items[i].max);
        bool ran_out = player->items[i] == 0 && world->items[i].runs_out != NULL;
        if (ran_out && rules_judge(player) == GAME_PLAYING) {
            player->fate = GAME_RAN_OUT;
        }
    }
}

struct sight rules_visit(const struct map *map, struct player *player, int cell)
{
    const struct land *land = grid_land(map, cell);
    player->cell = cell;
    struct sight sight = land->type->visit(land, player);
    if (land->type->kills && player->fate == GAME_PLAYING) {
        player->fate = GAME_KILLED;
    }
    trade(map->world, land, player);
    return sight;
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
    bool ordinary = !type->blocks && !type->wins && !type->kills && land->looks_like == NULL;
    for (int i = 0; i < LAND_MAX_ITEMS; i++) {
        ordinary &= land->needs[i] == 0;
    }
    return ordinary;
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
