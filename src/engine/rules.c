/* The rules that need no map. */
#include "engine/rules.h"

#include "base/number.h"
#include "engine/grid.h"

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
        bool ran_out = world->items[i].runs_out != NULL && player->items[i] == 0;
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

struct sight rules_visit(const struct world *world, struct player *player, const struct land *land)
{
    struct sight sight = land->type->visit(land, player);
    if (land->type->kills && player->fate == GAME_PLAYING) {
        player->fate = GAME_KILLED;
    }
    if (world->item_count > 0) {
        trade(world, land, player);
    }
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

bool rules_is_harmless(const struct land *land)
{
    bool harmless = !land->type->blocks && !land->type->wins && !land->type->kills;
    for (int i = 0; i < LAND_MAX_ITEMS; i++) {
        harmless &= land->needs[i] == 0;
    }
    return harmless;
}

bool rules_may_start_on(const struct land *land)
{
    return rules_is_harmless(land) && land->looks_like == NULL;
}
