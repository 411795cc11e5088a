/* Can the treasure be reached? More energy is never worse, so where lands change nothing but
 * the energy, it is enough to remember the most with which the player can stand on each cell. */
#include "search/reach.h"

#include <stdlib.h>
#include <string.h>

#include "base/heap.h"
#include "base/memory.h"
#include "base/number.h"
#include "engine/rules.h"
#include "search/flood.h"
#include "search/routes.h"

struct reach {
    int worst_loss;
    bool all_open; /* no land is a barrier */

    int *best; /* the most energy on each cell; 0 where the player cannot get */
    int *steps;
    int *queue;
};

struct reach *reach_create(struct arena *arena, const struct map *map)
{
    struct reach *reach = arena_allocate(arena, 1, sizeof *reach);
    reach->all_open = true;
    for (int i = 0; i < map->world->land_count; i++) {
        reach->all_open &= map->open[i];
        reach->worst_loss = number_max(reach->worst_loss, -map->effects[i].gain);
    }
    reach->best = arena_allocate(arena, map->cell_count, sizeof(int));
    reach->steps = arena_allocate(arena, map->cell_count, sizeof(int));
    reach->queue = arena_allocate(arena, map->cell_count, sizeof(int));
    return reach;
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
    return flood_fill(map, reach->steps, reach->queue, 1);
}

struct arrival {
    int energy;
    enum game_status status;
};

/* What comes of entering a cell with so much energy. Among these lands, a move is one visit. */
static struct arrival enter(const struct map *map, int cell, int energy)
{
    struct player player = {cell, map->stride, energy, .max_energy = map->world->max_energy};
    rules_visit(map->world, &player, grid_land(map, cell));
    return (struct arrival){player.energy, rules_judge(&player)};
}

/* Enough steps to get to the treasure from anywhere that the player can go, or 0 if none are. */
static int steps_to_spare(struct reach *reach, const struct map *map, int from)
{
    for (int i = 0; reach->all_open && i < map->world->land_count; i++) {
        if (map->world->lands[i].type->wins &&
            grid_find(map, 0, (int)map->cell_count, (uint8_t)i) != GRID_NOWHERE) {
            return map->width + map->height;
        }
    }
    int reached = flood_from(reach, map, from);
    for (int i = 0; i < reached; i++) {
        if (grid_land(map, reach->queue[i])->type->wins) {
            return reach->steps[reach->queue[reached - 1]] + reach->steps[reach->queue[i]];
        }
    }
    return 0;
}

/* Pacing between two cells that together add energy fills the player up to the limit. This goes
 * straight to that, since one lap at a time could take an hour. */
static int after_farming(const struct map *map, int from, int to, int energy)
{
    if (grid_effect(map, from).gain + grid_effect(map, to).gain <= 0 ||
        enter(map, from, energy).status != GAME_PLAYING) {
        return energy;
    }
    int full = enter(map, from, map->world->max_energy).energy;
    return number_max(energy, enter(map, to, full).energy);
}

/* Dijkstra's method needs a priority that no step raises, but a step can raise the energy. So the
 * priority is twice the energy, less the cell's gain. A step changes that by the two cells' gains
 * together, which is above 0 only on a farm. So nearly every cell is expanded just once. */
static uint64_t frontier_key(const struct reach *reach, const struct map *map, int cell)
{
    int priority = 2 * reach->best[cell] - grid_effect(map, cell).gain + WORLD_MAX_ENERGY;
    return (uint64_t)priority << 32 | (uint64_t)cell;
}

/* Tries each step from `cell`. Returns true if one wins, or gathers more than `plenty`, which is
 * enough to pay for any way to the treasure. */
static bool expand(struct reach *reach, struct heap *frontier, const struct map *map, int cell,
                   int64_t plenty)
{
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        if (!map->open[map->cells[next]]) {
            continue;
        }
        struct arrival arrival = enter(map, next, reach->best[cell]);
        if (arrival.status == GAME_WON) {
            return true;
        }
        if (arrival.status != GAME_PLAYING) {
            continue;
        }
        int energy = after_farming(map, cell, next, arrival.energy);
        if (energy > plenty) {
            return true;
        }
        if (energy > reach->best[next]) {
            reach->best[next] = energy;
            heap_push(frontier, frontier_key(reach, map, next));
        }
    }
    return false;
}

enum answer reach_by_any_route(struct reach *reach, struct origin origin, int64_t *budget)
{
    const struct map *map = origin.board->map;
    int from = begin(reach, origin);
    int steps = steps_to_spare(reach, map, from);
    enum answer answer = ANSWER_NO;
    struct heap frontier = {0};
    heap_push(&frontier, frontier_key(reach, map, from));
    while (steps > 0 && frontier.count > 0 && answer == ANSWER_NO) {
        uint64_t key = heap_pop(&frontier);
        int cell = (int)(key & UINT32_MAX);
        if (key != frontier_key(reach, map, cell)) {
            continue; /* It has been reached with more energy since. */
        }
        if (--*budget < 0) {
            answer = ANSWER_UNKNOWN;
        } else if (expand(reach, &frontier, map, cell, (int64_t)steps * reach->worst_loss)) {
            answer = ANSWER_YES;
        }
    }
    free(frontier.keys);
    return answer;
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

static struct route trace(const struct reach *reach, const struct map *map, int cell)
{
    int length = reach->steps[cell];
    struct route route = {memory_allocate((size_t)length, sizeof *route.steps), length};
    while (length-- > 0) {
        route.steps[length] = best_way_in(reach, map, cell);
        cell -= map->offsets[route.steps[length]];
    }
    return route;
}

struct route reach_by_direct_route(struct reach *reach, struct origin origin)
{
    const struct map *map = origin.board->map;
    int reached = flood_from(reach, map, begin(reach, origin));
    for (int i = 1; i < reached; i++) {
        int cell = reach->queue[i];
        int energy = reach->best[cell - map->offsets[best_way_in(reach, map, cell)]];
        if (energy == 0) {
            continue;
        }
        struct arrival arrival = enter(map, cell, energy);
        if (arrival.status == GAME_WON) {
            return trace(reach, map, cell);
        }
        reach->best[cell] = arrival.energy;
    }
    return (struct route){0};
}
