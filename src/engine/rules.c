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

void rules_check_items(const struct world *world, struct player *player)
{
    for (int i = 0; i < world->item_count; i++) {
        bool ran_out = player->items[i] == 0 && world->items[i].runs_out != NULL;
        if (ran_out && rules_judge(player) == GAME_PLAYING) {
            player->fate = GAME_RAN_OUT;
        }
    }
}

static void trade(const struct world *world, const struct land *land, struct player *player)
{
    for (int i = 0; i < world->item_count; i++) {
        int left = number_max(player->items[i] - land->takes[i], 0);
        player->items[i] = number_min(left + land->gives[i], world->items[i].max);
    }
    rules_check_items(world, player);
}

struct sight rules_visit(const struct map *map, struct player *player, uint8_t value)
{
    if (map->effects[value].told_whole) { /* Then the type need not be asked again. */
        player_add_energy(player, map->effects[value].gain);
        return map->effects[value].sight;
    }
    const struct land *land = map->lands[value];
    struct sight sight = land->type->visit(land, player);
    if (land->type->kills && player->fate == GAME_PLAYING) {
        player->fate = GAME_KILLED;
    }
    trade(map->world, land, player);
    return sight;
}

enum direction rules_carried_way(int carry, enum direction way)
{
    if (carry >= LAND_CARRY_TOWARDS) {
        return (enum direction)(carry - LAND_CARRY_TOWARDS);
    }
    return carry == LAND_CARRY_ONWARD ? way : DIRECTION_WAIT;
}

void rules_tick(const struct world *world, struct player *player)
{
    for (int i = 0; i < world->item_count; i++) {
        const struct world_item *item = &world->items[i];
        int count = player->items[i] + item->each_move;
        int period = item->max + 1;
        player->items[i] =
            item->wraps ? (count % period + period) % period : number_clamp(count, 0, item->max);
    }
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

bool rules_has_direction(const struct land *land)
{
    return land->type->has_direction || (land->motion != NULL && land->motion->has_direction);
}

bool rules_has_speed(const struct land *land)
{
    return land->motion != NULL && land->motion->choose != NULL && !land->motion->copies;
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
