/* Which lands can turn up. */
#include "engine/census.h"

#include "engine/grid.h"

bool census_has(const struct census *census, int land)
{
    return (census->appearing & grid_bit(land)) != 0;
}

/* Notes up to so many cells of a land, and everything that it can turn into. */
static void note_land(struct census *census, const struct world *world, const struct land *land,
                      int cells)
{
    if (land != NULL) {
        census->cells[land - world->lands] += cells;
        census->most_treasures += land->type->wins ? cells : 0;
    }
    for (; land != NULL && !census_has(census, grid_value(world, land)); land = land->becomes) {
        census->appearing |= grid_bit(grid_value(world, land));
        census->changes |= land->becomes != NULL;
        census->treasures |= land->type->wins ? grid_bit(grid_value(world, land)) : 0;
    }
}

struct census census_take(const struct world *world)
{
    struct census census = {.drawn = world->layout != NULL};
    int cells = world->width * world->height;
    note_land(&census, world, world->start_land, 1);
    for (int i = 0; world->layout != NULL && i < cells; i++) {
        if (i != world->start.y * world->width + world->start.x || world->start_land == NULL) {
            note_land(&census, world, &world->lands[world->layout[i]], 1);
        }
    }
    for (int i = 0; world->layout == NULL && i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        census.total_weight += land->weight;
        census.total_count += land->count;
        if (land->weight > 0 || land->count > 0) {
            note_land(&census, world, land, land->weight > 0 ? cells : land->count);
        }
    }
    return census;
}

struct census census_of_map(const struct map *map)
{
    struct census census = {0};
    int cells[GRID_VALUES] = {0};
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        cells[map->cells[cell]]++;
    }
    for (int i = 0; i < map->world->land_count; i++) {
        note_land(&census, map->world, cells[i] > 0 ? &map->world->lands[i] : NULL, cells[i]);
    }
    return census;
}

bool census_is_energy_only(const struct census *census, const struct map *map)
{
    for (int i = 0; i < map->world->land_count; i++) {
        if (census_has(census, i) && !map->effects[i].energy_only) {
            return false;
        }
    }
    return true;
}
