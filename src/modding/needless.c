/* Finding what a map could do without. */
#include "modding/needless.h"

#include <stdlib.h>

#include "deal/drawn.h"
#include "engine/census.h"
#include "engine/grid.h"
#include "search/solver.h"

/* A copy of a map in which `ground` stands for a land; or, if that is a thing, without it. */
static struct map *copy_without(const struct map *map, const struct land *land,
                                const struct land *ground)
{
    struct map *copy = map_copy(map);
    for (struct position at = {0, 0}; at.y < map_height(map); at.y++) {
        for (at.x = 0; at.x < map_width(map); at.x++) {
            if (map_land_at(map, at) == land) {
                map_set_land(copy, at, ground);
            } else if (map_thing_at(map, at) == land) {
                map_set_thing(copy, at, NULL);
            }
        }
    }
    return copy;
}

struct needless needless_on(const struct map *map, int moves)
{
    const struct land *lands = map->world->lands;
    struct census census = census_of_map(map);
    struct needless needless = {
        .ground = drawn_commonest_ground(map->world, map->cells, (int)map->cell_count, NULL)};
    for (int i = 0; i < map->world->land_count && needless.ground != NULL; i++) {
        if (census.cells[i] == 0 || &lands[i] == needless.ground) {
            continue;
        }
        struct map *copy = copy_without(map, &lands[i], needless.ground);
        struct solution solution = solver_search(copy, SOLVER_BUDGET);
        bool shorter = solution.winnable == ANSWER_YES && solution.route.length < moves;
        if (solution.winnable != ANSWER_NO && !solution.optimal && !shorter) {
            needless.unsure |= grid_bit(i);
        } else if (solution.winnable == ANSWER_YES && solution.route.length == moves) {
            needless.lands |= grid_bit(i);
        }
        free(solution.route.steps);
        map_destroy(copy);
    }
    return needless;
}
