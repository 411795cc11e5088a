/* Making a draw into a puzzle, by hill climbing: swap two cells, and keep the swap unless it takes
 * the shortest route further from the length that is wanted. */
#include "deal/puzzle.h"

#include <limits.h>
#include <stdlib.h>

#include "base/number.h"
#include "deal/scatter.h"
#include "engine/player.h"
#include "search/breadth.h"
#include "search/routes.h"

enum { BUDGET = 3000000, MOST_PER_SEARCH = 200000, COST_OF_A_SWAP = 10, FAR_OFF = INT_MAX / 2 };

int puzzle_measure(struct board *board, int limit, int64_t *effort, int64_t most)
{
    int64_t given = most - *effort < MOST_PER_SEARCH ? most - *effort : MOST_PER_SEARCH;
    int64_t budget = given;
    struct route route = {0};
    search_breadth_first((struct origin){board, player_on(board->map)}, limit, &budget, &route);
    *effort += given - budget;
    free(route.steps);
    return route.length;
}

/* Any cell but the start. */
static struct position pick(const struct world *world, struct random *random)
{
    int index = random_below(random, world->width * world->height - 1);
    index += index >= world->start.y * world->width + world->start.x;
    return (struct position){index % world->width, index / world->width};
}

/* Whether the ground and the thing of one cell would both be within their distances on another. */
static bool may_move(const struct map *map, struct position from, struct position to)
{
    const struct land *thing = map_thing_at(map, from);
    return scatter_allows(map, map_land_at(map, from), to) &&
           (thing == NULL || scatter_allows(map, thing, to));
}

/* Returns false if the two cells were alike, so that nothing has changed. */
static bool swap(struct map *map, struct position a, struct position b)
{
    const struct land *ground = map_land_at(map, a);
    const struct land *thing = map_thing_at(map, a);
    map_set_land(map, a, map_land_at(map, b));
    map_set_thing(map, a, map_thing_at(map, b));
    map_set_land(map, b, ground);
    map_set_thing(map, b, thing);
    return map_land_at(map, a) != ground || map_thing_at(map, a) != thing;
}

/* A map with no route is as far from the target as can be. */
static int miss(const struct world *world, int shortest)
{
    return shortest > 0 ? abs(shortest - world->shortest) : FAR_OFF;
}

struct deal puzzle_shape(struct map *map, struct board *board, struct random *random,
                         void (*watch)(int percent))
{
    const struct world *world = map->world;
    struct deal deal = {.map = map, .draws = 1};
    board_restart(board, map);
    deal.shortest = puzzle_measure(board, INT_MAX, &deal.effort, BUDGET);
    while (deal.shortest != world->shortest && deal.effort < BUDGET) {
        struct position a = pick(world, random);
        struct position b = pick(world, random);
        deal.effort += COST_OF_A_SWAP;
        if (!may_move(map, a, b) || !may_move(map, b, a) || !swap(map, a, b)) {
            continue;
        }
        board_restart(board, map);
        /* A route that is longer than this would be of no use. */
        int limit = world->shortest + miss(world, deal.shortest) + 1;
        int shortest = puzzle_measure(board, limit, &deal.effort, BUDGET);
        if (miss(world, shortest) <= miss(world, deal.shortest)) {
            deal.shortest = shortest;
        } else {
            swap(map, a, b);
        }
        if (watch != NULL) {
            watch(number_min((int)(100 * deal.effort / BUDGET), 99));
        }
    }
    deal.hopeless = deal.shortest == 0;
    return deal;
}
