/* A* over routes. The estimate is the number of steps, round the barriers, to the treasure or to
 * anything that may carry the player there. It is never too high, as it goes round no thing, and
 * only round the barriers that can never go away. Routes that are alike come off the frontier in
 * order of their moves, so a later one matters only if it has more energy. */
#include "search/shortest.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "search/flood.h"
#include "search/routes.h"

enum { LONGEST_ESTIMATE = (1 << (ROUTES_RANK_BITS - ROUTES_ENERGY_BITS)) - 1 };

struct estimates {
    int *steps;
    int limit;
};

/* The estimate must never be too high, so a land counts as open if it can ever become open. */
static int *steps_to_goals(const struct map *map)
{
    const struct world *world = map->world;
    uint64_t open = 0;
    uint64_t goals = 0;
    for (int i = 0; i < world->land_count; i++) {
        open |= map->open[i] ? grid_bit(i) : 0;
        goals |= world->lands[i].type->wins || map->effects[i].carries ? grid_bit(i) : 0;
    }
    struct map hopeful = *map;
    bool is_goal[GRID_VALUES] = {false};
    for (int i = 0; i < world->land_count; i++) {
        uint64_t possible = census_possible_lands(world, &world->lands[i]);
        hopeful.open[i] = (possible & open) != 0;
        is_goal[i] = (possible & goals) != 0 || world->win != NULL; /* That may hold anywhere. */
    }
    int *steps = memory_allocate(map->cell_count, sizeof(int));
    int *queue = memory_allocate(map->cell_count, sizeof(int));
    int sources = 0;
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        if (is_goal[map->cells[cell]]) {
            queue[sources++] = (int)cell;
        }
    }
    flood_fill(&hopeful, steps, queue, sources);
    free(queue);
    return steps;
}

/* The lowest estimate first, and then the most energy. */
static int64_t rank(const struct strategy *strategy, const struct route_end *end, bool wins)
{
    const struct estimates *estimates = strategy->context;
    int left = estimates->steps[end->cell];
    int estimate = end->steps + (wins ? 0 : number_max(left, 1));
    if ((left == GRID_NOWHERE && !wins) || estimate >= estimates->limit) {
        return ROUTES_DROP;
    }
    return (int64_t)(LONGEST_ESTIMATE - estimate) << ROUTES_ENERGY_BITS | end->energy;
}

static enum answer search(struct origin origin, int limit, bool tireless, int64_t *budget,
                          struct route *route)
{
    const struct map *map = origin.board->map;
    struct estimates estimates = {steps_to_goals(map), limit};
    struct strategy strategy = {.most_energy = tireless ? 0 : INT_MAX,
                                .every_change = true,
                                .tireless = tireless,
                                .rank = rank,
                                .context = &estimates};
    routes_most_that_matters(map, strategy.most_items);
    enum answer answer = routes_search(origin, &strategy, budget, route);
    free(estimates.steps);
    return answer;
}

enum answer search_shortest(struct origin origin, int limit, int64_t *budget, struct route *route)
{
    return search(origin, limit, false, budget, route);
}

enum answer search_tirelessly(struct origin origin, int64_t *budget)
{
    struct route route = {0};
    enum answer answer = search(origin, INT_MAX, true, budget, &route);
    free(route.steps);
    return answer;
}
