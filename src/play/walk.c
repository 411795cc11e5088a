/* Finding the way to a cell, by Dijkstra's method. */
#include "play/walk.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"
#include "base/number.h"
#include "bots/perils.h"

enum { CELL_BITS = 21, STEPS_TO_A_POINT = 256, DEAREST_STEP = 1000, CLOSED = -1 };

struct arrival {
    int64_t cost; /* 0 while the cell has not been reached */
    int steps;
    enum direction way;
};

/* Energy counts first, and then steps. */
static int cost_of_crossing(struct board *board, struct player player, enum direction way)
{
    struct player after = player;
    bool plain = board_can_step(board, &player, way) &&
                 board_try(board, &after, way) == GAME_PLAYING &&
                 grid_effect(board->map, player.cell + board->map->offsets[way])->sight.carry ==
                     LAND_CARRY_NONE;
    for (int i = 0; i < LAND_MAX_ITEMS; i++) {
        const struct world *world = board->map->world;
        plain &= after.items[i] >= player.items[i] || world->items[i].runs_out != NULL;
    }
    int loss = number_clamp(player.energy - after.energy, 0, DEAREST_STEP);
    return plain ? loss * STEPS_TO_A_POINT + 1 : CLOSED;
}

/* Every step is tried with what the player has now. It is for the walk to stop short of harm. */
static void spread(struct board *board, struct player player, int goal, struct arrival *arrivals)
{
    struct heap frontier = {0};
    arrivals[player.cell].cost = 1;
    heap_push(&frontier, ~(uint64_t)player.cell);
    while (frontier.count > 0 && arrivals[goal].cost == 0) {
        player.cell = (int)(~heap_pop(&frontier) % (1U << CELL_BITS));
        for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
            int next = player.cell + board->map->offsets[way];
            int cost = next == goal ? 1 : cost_of_crossing(board, player, way);
            /* A cell costs the same from every side, so the first way to it is the best. */
            if (cost != CLOSED && arrivals[next].cost == 0) {
                struct arrival from = arrivals[player.cell];
                arrivals[next] = (struct arrival){from.cost + cost, from.steps + 1, way};
                heap_push(&frontier,
                          ~((uint64_t)arrivals[next].cost << CELL_BITS | (uint64_t)next));
            }
        }
    }
    free(frontier.keys);
}

struct route walk_plan(struct view *view, struct position goal)
{
    if (view_land_at(view, goal) == NULL) {
        return (struct route){0};
    }
    struct known *known = view_known(view);
    const struct map *map = known->board.map;
    struct arrival *arrivals = memory_allocate(map->cell_count, sizeof *arrivals);
    struct perils perils = {0};
    int cell = grid_cell(map, goal);
    perils_draw(&perils, known, PERILS_LONGEST_ODDS);
    spread(&known->board, *view_player(view), cell, arrivals);
    perils_rub_out(&perils, known);

    struct route route = {.length = arrivals[cell].steps};
    route.steps = memory_allocate((size_t)route.length, sizeof *route.steps);
    for (int i = route.length - 1; i >= 0; i--) {
        route.steps[i] = arrivals[cell].way;
        cell -= map->offsets[route.steps[i]];
    }
    free(perils.items);
    free(arrivals);
    return route;
}
