/* Maps that need no dealing. */
#include "deal/drawn.h"

#include "engine/grid.h"
#include "engine/rules.h"

struct map *drawn_map(const struct world *world, const uint8_t *cells,
                      const struct land *const *things)
{
    struct map *map = map_create(world);
    for (struct position at = {0, 0}; at.y < world->height; at.y++) {
        for (at.x = 0; at.x < world->width; at.x++) {
            map->cells[grid_cell(map, at)] = *cells++;
            if (things != NULL) {
                map_set_thing(map, at, *things++);
            }
        }
    }
    return map;
}

struct map *drawn_layout(const struct world *world)
{
    struct map *map = drawn_map(world, world->layout, world->things);
    if (world->start_land != NULL) {
        map_set_land(map, world->start, world->start_land);
    }
    return map;
}

const struct land *drawn_commonest_ground(const struct world *world, const uint8_t *cells,
                                          int count, const struct land *const *things)
{
    int counts[GRID_VALUES] = {0};
    for (int i = 0; i < count; i++) {
        counts[cells[i]] += cells[i] < GRID_EDGE && (things == NULL || things[i] == NULL);
    }
    const struct land *best = NULL;
    for (int i = 0, most = 0; i < count; i++) {
        if (counts[cells[i]] > most && rules_may_start_on(&world->lands[cells[i]])) {
            best = &world->lands[cells[i]];
            most = counts[cells[i]];
        }
    }
    return best;
}
