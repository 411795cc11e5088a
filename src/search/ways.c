/* The cheapest ways to one cell, by Dijkstra's method, working backwards from the goal. */
#include "search/ways.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"

enum { CELL_BITS = 21 };
static const int64_t NO_WAY = (int64_t)WAYS_NONE * WAYS_UNIT;

/* The length of the rest of the way, for a player who is about to step into a cell. */
static int64_t length_through(const struct ways *ways, int cell)
{
    if (cell == ways->goal) {
        return 0;
    }
    if (ways->tolls[cell] == WAYS_CLOSED) {
        return NO_WAY;
    }
    return (int64_t)ways->tolls[cell] * WAYS_UNIT + 1 + ways->lengths[cell];
}

/* The heap gives its largest key first, so a key holds how far its length falls short of NO_WAY. */
static void reach_neighbors(struct ways *ways, struct heap *frontier, int cell)
{
    int64_t length = length_through(ways, cell);
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int from = cell + ways->map->offsets[way];
        if (length < ways->lengths[from]) {
            ways->lengths[from] = length;
            if (ways->tolls[from] != WAYS_CLOSED) {
                heap_push(frontier, (uint64_t)(NO_WAY - length) << CELL_BITS | (uint64_t)from);
            }
        }
    }
}

struct ways ways_to(const struct map *map, const int *tolls, int goal)
{
    struct ways ways = {map, tolls, goal, memory_allocate(map->cell_count, sizeof(int64_t))};
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        ways.lengths[cell] = NO_WAY;
    }
    struct heap frontier = {0};
    reach_neighbors(&ways, &frontier, goal);
    while (frontier.count > 0) {
        reach_neighbors(&ways, &frontier, (int)(heap_pop(&frontier) % (1U << CELL_BITS)));
    }
    free(frontier.keys);
    return ways;
}

int ways_cost(const struct ways *ways, int cell)
{
    return (int)(ways->lengths[cell] / WAYS_UNIT);
}

enum direction ways_first_step(const struct ways *ways, int cell)
{
    const int *offsets = ways->map->offsets;
    enum direction best = DIRECTION_NORTH;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        if (length_through(ways, cell + offsets[way]) <
            length_through(ways, cell + offsets[best])) {
            best = way;
        }
    }
    return best;
}

struct route ways_route(const struct ways *ways, int cell)
{
    struct route route = {memory_allocate(ways->map->cell_count, sizeof *route.steps), 0};
    do {
        route.steps[route.length] = ways_first_step(ways, cell);
        cell += ways->map->offsets[route.steps[route.length++]];
    } while (cell != ways->goal);
    return route;
}
