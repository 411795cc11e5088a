/* Working on many cells of a map at once. */
#include "engine/grid.h"

#include <assert.h>
#include <string.h>

void grid_fill(struct map *map, uint8_t value)
{
    for (struct position west = {0, 0}; west.y < map->height; west.y++) {
        memset(&map->cells[grid_cell(map, west)], value, (size_t)map->width);
    }
    memset(map->things, GRID_NO_THING, map->cell_count);
}

void grid_assign(struct map *target, const struct map *source)
{
    assert(target->world == source->world);
    target->energy = source->energy;
    target->has_turns = source->has_turns;
    memcpy(target->cells, source->cells, 2 * target->cell_count);
}

int grid_find(const struct map *map, int first, int end, uint8_t value)
{
    const uint8_t *found = memchr(&map->cells[first], value, (size_t)(end - first));
    return found != NULL ? (int)(found - map->cells) : GRID_NOWHERE;
}
