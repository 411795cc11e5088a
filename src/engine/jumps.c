/* Where jumps lead. */
#include "engine/jumps.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct jumps {
    int *cells;                  /* sorted by their fresh value, and then in row order */
    int starts[GRID_VALUES + 1]; /* where each value's cells begin */
    int *learnt; /* for each cell, its exit times GRID_VALUES plus the land that led there; or 0 */
};

struct jumps *jumps_create(const struct map *map)
{
    if (!map->has_jumps) {
        return NULL;
    }
    struct jumps *jumps = memory_allocate(1, sizeof *jumps);
    jumps->cells = memory_allocate(map->cell_count, sizeof(int));
    jumps->learnt = memory_allocate(map->cell_count, sizeof(int));
    return jumps;
}

void jumps_destroy(struct jumps *jumps)
{
    if (jumps != NULL) {
        free(jumps->cells);
        free(jumps->learnt);
        free(jumps);
    }
}

void jumps_begin(struct jumps *jumps, const struct map *map)
{
    if (jumps == NULL) {
        return;
    }
    memset(jumps->learnt, 0, map->cell_count * sizeof(int));
    memset(jumps->starts, 0, sizeof jumps->starts);
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        jumps->starts[map->cells[cell]]++;
    }
    for (int value = 1; value <= GRID_VALUES; value++) {
        jumps->starts[value] += jumps->starts[value - 1];
    }
    for (int cell = (int)map->cell_count - 1; cell >= 0; cell--) {
        jumps->cells[--jumps->starts[map->cells[cell]]] = cell;
    }
}

int jumps_exit(const struct jumps *jumps, const struct world *world, int cell, int land)
{
    if (jumps->learnt[cell] != 0 && jumps->learnt[cell] % GRID_VALUES == land) {
        return jumps->learnt[cell] / GRID_VALUES;
    }
    if (jumps->starts[GRID_FOG] < jumps->starts[GRID_FOG + 1]) {
        return GRID_NOWHERE;
    }
    const struct land *to = world->lands[land].to;
    const int *range = &jumps->starts[to != NULL ? to - world->lands : land];
    int low = range[0];
    for (int high = range[1]; low < high;) {
        int middle = (low + high) / 2;
        if (jumps->cells[middle] <= cell) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return range[0] == range[1] ? cell : jumps->cells[low < range[1] ? low : range[0]];
}

void jumps_learn(struct jumps *jumps, int cell, int land, int exit)
{
    jumps->learnt[cell] = exit * GRID_VALUES + land;
}
