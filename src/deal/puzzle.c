/* Making a draw into a puzzle. */
#include "deal/puzzle.h"

#include <limits.h>
#include <stdlib.h>

#include "base/number.h"
#include "deal/swap.h"
#include "engine/player.h"
#include "search/breadth.h"
#include "search/twists.h"

enum { BUDGET = 3000000, MOST_PER_SEARCH = 200000, COST_OF_A_SWAP = 10, FAR_OFF = INT_MAX / 2 };

bool puzzle_begins_won(const struct board *board)
{
    struct player player = player_on(board->map);
    return board->map->world->win != NULL && board_holds(board, &player, board->map->world->win);
}

struct route puzzle_search(struct board *board, int limit, int64_t *effort, int64_t most)
{
    const struct world *world = board->map->world;
    struct origin origin = {board, player_on(board->map), world->win == NULL && world->twists == 0};
    int64_t given = most - *effort < MOST_PER_SEARCH ? most - *effort : MOST_PER_SEARCH;
    int64_t budget = given;
    struct route route = {0};
    if (!puzzle_begins_won(board)) {
        search_breadth_first(origin, limit, &budget, &route);
    }
    *effort += given - budget;
    return route;
}

/* A map with no route is as far from the target as can be. */
static int miss(struct deal deal)
{
    const struct world *world = deal.map->world;
    int by_length = world->shortest > 0 ? abs(deal.shortest - world->shortest) : 0;
    int by_twists = world->twists > 0 ? 2 * abs(deal.twists - world->twists) : 0;
    return deal.shortest > 0 ? by_length + by_twists : FAR_OFF;
}

bool puzzle_is_on_target(struct deal deal)
{
    return deal.map->world->logic ? !deal.off_aim : miss(deal) == 0;
}

/* The deal with the figures that its map has now. */
static struct deal measure(struct deal deal, struct board *board, int limit)
{
    board_restart(board, deal.map);
    struct route route = puzzle_search(board, limit, &deal.effort, BUDGET);
    deal.shortest = route.length;
    deal.twists = route.length > 0 ? twists_of(deal.map, route) : 0;
    free(route.steps);
    return deal;
}

/* A thing is idle if it takes turns, and the shortest route would be just as long without it. Only
 * a world with `twists` minds that. */
static bool has_idle_thing(struct deal *deal, struct map *map, struct board *board)
{
    const struct world *world = map->world;
    bool idle = false;
    for (size_t cell = 0; world->twists > 0 && !idle && cell < map->cell_count; cell++) {
        uint8_t thing = map->things[cell];
        if (census_has_mover(world, census_possible_lands(world, map->lands[thing]))) {
            map->things[cell] = GRID_NO_THING;
            struct deal without = measure(*deal, board, deal->shortest + 1);
            map->things[cell] = thing;
            deal->effort = without.effort;
            idle = without.shortest == deal->shortest;
        }
    }
    return idle;
}

struct deal puzzle_shape(struct map *map, struct board *board, struct random *random,
                         void (*watch)(int percent))
{
    const struct world *world = map->world;
    struct deal deal = measure((struct deal){.map = map, .draws = 1}, board, INT_MAX);
    bool done = miss(deal) == 0 && !has_idle_thing(&deal, map, board);
    while (!done && deal.effort < BUDGET) {
        struct swap swap;
        deal.effort += COST_OF_A_SWAP;
        if (!swap_at_random(map, random, &swap)) {
            continue;
        }
        /* A route that is longer than this would be of no use. */
        int limit = world->shortest > 0 ? world->shortest + miss(deal) + 1 : INT_MAX;
        struct deal swapped = measure(deal, board, limit);
        if (miss(swapped) <= miss(deal)) {
            deal = swapped;
            done = miss(deal) == 0 && !has_idle_thing(&deal, map, board);
        } else {
            deal.effort = swapped.effort;
            swap_back(map, swap);
        }
        if (watch != NULL) {
            watch(number_min((int)(100 * deal.effort / BUDGET), 99));
        }
    }
    deal.hopeless = deal.shortest == 0;
    return deal;
}
