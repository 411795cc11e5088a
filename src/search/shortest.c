/* A* over routes. The estimate is the number of steps, round the barriers, to the treasure or to
 * anything that may carry the player there. It is never too high, as a barrier cannot be entered
 * and so never goes away. Routes that are alike come off the frontier in order of their moves, so a
 * later one matters only if it has more energy. */
#include "search/routes.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"

enum { LONGEST_ESTIMATE = (1 << (ROUTES_RANK_BITS - ROUTES_ENERGY_BITS)) - 1 };

struct estimates {
    int *steps;
    int limit;
};

/* Whether a land, or any that it becomes, wins or may carry the player. */
static bool is_goal(const struct map *map, const struct land *land)
{
    for (int i = 0; land != NULL && i < WORLD_MAX_LANDS; land = land->becomes, i++) {
        if (land->type->wins || map->effects[land - map->world->lands].carries) {
            return true;
        }
    }
    return false;
}

static int *steps_to_goals(const struct map *map)
{
    bool goals[GRID_VALUES] = {false};
    for (int i = 0; i < map->world->land_count; i++) {
        goals[i] = map->open[i] && is_goal(map, &map->world->lands[i]);
    }
    int *steps = memory_allocate(map->cell_count, sizeof(int));
    int *queue = memory_allocate(map->cell_count, sizeof(int));
    int sources = 0;
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        if (goals[map->cells[cell]]) {
            queue[sources++] = (int)cell;
        }
    }
    grid_flood(map, steps, queue, sources);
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

/* If nothing takes an item, then to hold more of it than any land needs makes no difference. If
 * something does, every amount is a state of its own. More is not even always better, since a door
 * that opens no longer stops a slide. */
static int most_that_matters(const struct map *map, int item)
{
    int most = 0;
    for (int i = 0; i < map->world->land_count; i++) {
        const struct land *land = &map->world->lands[i];
        most = number_max(most, land->takes[item] > 0 || !land->type->fixed ? INT_MAX
                                                                            : land->needs[item]);
    }
    return most;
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
    for (int i = 0; i < map->world->item_count; i++) {
        strategy.most_items[i] = most_that_matters(map, i);
    }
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
