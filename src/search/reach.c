/* Can the treasure be reached? More energy is never worse, so the tests for simple lands need only
 * remember the most energy with which the player can stand on each cell. */
#include "search/reach.h"

#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "base/heap.h"
#include "base/memory.h"
#include "base/number.h"
#include "engine/census.h"

struct reach {
    int worst_loss;
    int counted_treasure; /* a land that wins and has a count, or GRID_NOWHERE */

    int *best; /* the most energy on each cell; 0 where the player cannot get */
    int *steps;
    int *queue;
    struct heap frontier;
    int goal; /* where the last direct route ended */
};

struct reach *reach_create(const struct map *map)
{
    struct reach *reach = memory_allocate(1, sizeof *reach);
    reach->counted_treasure = GRID_NOWHERE;
    for (int i = 0; i < map->world->land_count; i++) {
        const struct land *land = &map->world->lands[i];
        reach->worst_loss = number_max(reach->worst_loss, -map->effects[i].gain);
        if (land->type->wins && land->count > 0) {
            reach->counted_treasure = i;
        }
    }
    reach->best = memory_allocate(map->cell_count, sizeof(int));
    reach->steps = memory_allocate(map->cell_count, sizeof(int));
    reach->queue = memory_allocate(map->cell_count, sizeof(int));
    return reach;
}

void reach_destroy(struct reach *reach)
{
    if (reach != NULL) {
        free(reach->best);
        free(reach->steps);
        free(reach->queue);
        free(reach->frontier.keys);
        free(reach);
    }
}

static int begin(struct reach *reach, struct origin origin)
{
    memset(reach->best, 0, origin.board->map->cell_count * sizeof(int));
    reach->best[origin.player.cell] = origin.player.energy;
    return origin.player.cell;
}

static int flood_from(struct reach *reach, const struct map *map, int cell)
{
    reach->queue[0] = cell;
    return grid_flood(map, reach->steps, reach->queue, 1);
}

struct trial {
    int energy;
    enum game_status status;
};

/* Among simple lands, a move is just one visit. */
static struct trial enter(const struct map *map, int cell, int energy)
{
    struct player player = {
        .stride = map->stride, .energy = energy, .max_energy = map->world->max_energy};
    rules_visit(map, &player, cell);
    return (struct trial){player.energy, rules_judge(&player)};
}

/* Enough steps to get to the treasure from anywhere that the player can go, or 0 if none are. */
static int steps_to_spare(struct reach *reach, const struct map *map, int from)
{
    if (!map->has_barriers && reach->counted_treasure != GRID_NOWHERE &&
        memchr(map->cells, reach->counted_treasure, map->cell_count) != NULL) {
        return map->width + map->height;
    }
    int reached = flood_from(reach, map, from);
    for (int i = 0; i < reached; i++) {
        if (grid_land(map, reach->queue[i])->type->wins) {
            return reach->steps[reach->queue[reached - 1]] + reach->steps[reach->queue[i]];
        }
    }
    return 0;
}

/* A farm fills up to the limit. Jump straight there: a lap at a time could take an hour. */
static int after_farming(const struct map *map, int from, int to, int energy)
{
    if (!rules_is_farm(grid_effect(map, from)->gain, grid_effect(map, to)->gain) ||
        enter(map, from, energy).status != GAME_PLAYING) {
        return energy;
    }
    int full = enter(map, from, map->world->max_energy).energy;
    return number_max(energy, enter(map, to, full).energy);
}

/* A step changes 2 * energy - gain by the sum of the two cells' gains, so outside a farm it never
 * rises. Expanding the highest first then settles nearly every cell at once, as in Dijkstra's. */
static uint64_t frontier_key(const struct reach *reach, const struct map *map, int cell)
{
    int priority = 2 * reach->best[cell] - grid_effect(map, cell)->gain + WORLD_MAX_ENERGY;
    return (uint64_t)priority << 32 | (uint64_t)cell;
}

/* Tries each step from `cell`. Returns true if one wins, or gathers more than `plenty`. */
static bool expand(struct reach *reach, const struct map *map, int cell, int64_t plenty)
{
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        if (!grid_is_open(map, next)) {
            continue;
        }
        struct trial trial = enter(map, next, reach->best[cell]);
        if (trial.status == GAME_WON) {
            return true;
        }
        if (trial.status != GAME_PLAYING) {
            continue;
        }
        int energy = after_farming(map, cell, next, trial.energy);
        if (energy > plenty) {
            return true;
        }
        if (energy > reach->best[next]) {
            reach->best[next] = energy;
            heap_push(&reach->frontier, frontier_key(reach, map, next));
        }
    }
    return false;
}

FLATTEN enum answer reach_by_any_route(struct reach *reach, struct origin origin, int64_t *budget)
{
    const struct map *map = origin.board->map;
    int from = begin(reach, origin);
    int steps = steps_to_spare(reach, map, from);
    if (steps == 0) {
        return ANSWER_NO;
    }
    reach->frontier.count = 0;
    heap_push(&reach->frontier, frontier_key(reach, map, from));
    while (reach->frontier.count > 0) {
        uint64_t key = heap_pop(&reach->frontier);
        int cell = (int)(key & UINT32_MAX);
        if (key != frontier_key(reach, map, cell)) {
            continue; /* reached with more energy since */
        }
        if (--*budget < 0) {
            return ANSWER_UNKNOWN;
        }
        if (expand(reach, map, cell, (int64_t)steps * reach->worst_loss)) {
            return ANSWER_YES;
        }
    }
    return ANSWER_NO;
}

/* The direction of the step into `cell` from its richest neighbour that is nearer the origin. */
static enum direction best_way_in(const struct reach *reach, const struct map *map, int cell)
{
    enum direction best = DIRECTION_NORTH;
    int most = -1;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        int from = cell - map->offsets[way];
        if (reach->steps[from] == reach->steps[cell] - 1 && reach->best[from] > most) {
            most = reach->best[from];
            best = way;
        }
    }
    return best;
}

int reach_by_direct_route(struct reach *reach, struct origin origin)
{
    const struct map *map = origin.board->map;
    int reached = flood_from(reach, map, begin(reach, origin));
    for (int i = 1; i < reached; i++) {
        int cell = reach->queue[i];
        int energy = reach->best[cell - map->offsets[best_way_in(reach, map, cell)]];
        if (energy == 0) {
            continue;
        }
        struct trial trial = enter(map, cell, energy);
        if (trial.status == GAME_WON) {
            reach->goal = cell;
            return reach->steps[cell];
        }
        reach->best[cell] = trial.energy;
    }
    return 0;
}

void reach_trace(const struct reach *reach, const struct map *map, enum direction *route)
{
    for (int cell = reach->goal; reach->steps[cell] > 0;) {
        enum direction way = best_way_in(reach, map, cell);
        route[reach->steps[cell] - 1] = way;
        cell -= map->offsets[way];
    }
}

enum { STEP_BITS = 17, SPARE_TAKES = 8 };

/* The most finds first, then the most energy, and then the fewest moves. */
static int64_t rank_trial(const struct strategy *strategy, const struct route_end *end, bool wins)
{
    (void)wins;
    int64_t rank =
        (int64_t)end->finds << ROUTES_ENERGY_BITS | number_min(end->energy, strategy->most_energy);
    return rank << STEP_BITS | number_max((1 << STEP_BITS) - 1 - end->steps, 0);
}

/* Without the limits on what counts, it would spend its budget in pacing towards a million. */
enum answer reach_by_trial(struct origin origin, int64_t *budget, struct route *route)
{
    const struct map *map = origin.board->map;
    const struct world *world = map->world;
    struct census census = census_take(world);
    struct strategy strategy = {.most_energy = world->energy, .rank = rank_trial};
    int needs[LAND_MAX_ITEMS] = {0};
    int takes[LAND_MAX_ITEMS] = {0};
    for (int i = 0; i < world->land_count; i++) {
        if (!census.appears[i]) {
            continue;
        }
        int64_t enough =
            world->energy - (int64_t)map->effects[i].gain * (world->width + world->height);
        strategy.most_energy = enough > world->max_energy
                                   ? world->max_energy
                                   : number_max(strategy.most_energy, enough < 0 ? 0 : (int)enough);
        for (int item = 0; item < world->item_count; item++) {
            needs[item] = number_max(needs[item], world->lands[i].needs[item]);
            takes[item] = number_max(takes[item], world->lands[i].takes[item]);
            strategy.most_items[item] =
                world->items[item].start + needs[item] + SPARE_TAKES * takes[item];
        }
    }
    return routes_search(origin, &strategy, budget, route);
}
