/* Counting the steps from some cells to all the others. */
#include "search/flood.h"

int flood_fill(const struct map *map, int *steps, int *queue, int sources)
{
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        steps[cell] = GRID_NOWHERE;
    }
    for (int i = 0; i < sources; i++) {
        steps[queue[i]] = 0;
    }
    int reached = sources;
    for (int i = 0; i < reached; i++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            int next = queue[i] + map->offsets[way];
            if (steps[next] == GRID_NOWHERE && map->open[map->cells[next]]) {
                steps[next] = steps[queue[i]] + 1;
                queue[reached++] = next;
            }
        }
    }
    return reached;
}
