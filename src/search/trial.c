/* The trial: a hasty search for any winning route, which goes after items and energy first. */
#include "search/trial.h"

#include "base/number.h"
#include "search/routes.h"

enum { STEP_BITS = 17, SPARE_TAKES = 8, MOST_FINDS = 63 };

static int64_t then_by_moves(int64_t rank, const struct route_end *end)
{
    return rank << STEP_BITS | number_max((1 << STEP_BITS) - 1 - end->steps, 0);
}

/* The most finds first, then the most energy, and then the fewest moves. */
static int64_t rank_trial(const struct strategy *strategy, const struct route_end *end, bool wins)
{
    (void)wins;
    int64_t finds = number_min(end->finds, MOST_FINDS);
    return then_by_moves(
        finds << ROUTES_ENERGY_BITS | number_min(end->energy, strategy->most_energy), end);
}

/* In a world that is won by clearing a land away, each cell that is cleared counts as a find. Those
 * can be too many to share a rank with the energy, so this rank goes by the finds alone. */
static int64_t rank_clearing(const struct strategy *strategy, const struct route_end *end,
                             bool wins)
{
    (void)strategy;
    (void)wins;
    return then_by_moves(end->finds, end);
}

/* Energy and items count only up to what could be of use. Without those limits, the trial would
 * spend its budget in pacing to and fro towards a million. */
enum answer reach_by_trial(struct origin origin, int64_t *budget, struct route *route)
{
    const struct map *map = origin.board->map;
    const struct world *world = map->world;
    struct census census = census_take(world);
    int worst_loss = 0;
    for (int i = 0; i < world->land_count; i++) {
        if (census_has(&census, i)) {
            worst_loss = number_max(worst_loss, -map->effects[i].gain);
        }
    }
    int64_t enough = world->energy + (int64_t)worst_loss * (world->width + world->height);
    struct strategy strategy = {
        enough < world->max_energy ? (int)enough : world->max_energy,
        .rank = world->win != NULL && world->win->gone != NULL ? rank_clearing : rank_trial};
    for (int item = 0; item < world->item_count; item++) {
        const struct world_item *rules = &world->items[item];
        int takes = census.takes[item] + number_max(-rules->each_move, 0);
        strategy.most_items[item] =
            rules->wraps ? rules->max : rules->start + census.asks[item] + SPARE_TAKES * takes;
    }
    return routes_search(origin, &strategy, budget, route);
}
