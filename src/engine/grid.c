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

void grid_assign(struct map *map, const struct map *source)
{
    assert(map->world == source->world);
    map->energy = source->energy;
    map->has_turns = source->has_turns;
    memcpy(map->cells, source->cells, 2 * map->cell_count);
}

int grid_find(const struct map *map, int first, int end, uint8_t value)
{
    const uint8_t *found = memchr(&map->cells[first], value, (size_t)(end - first));
    return found != NULL ? (int)(found - map->cells) : GRID_NOWHERE;
}
