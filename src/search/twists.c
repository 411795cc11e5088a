/* Twists. An anchor begins at the start. A move is a twist if it ends nearer to the anchor than it
 * began, and the anchor then moves to where that move began. */
#include "search/twists.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/move.h"
#include "search/flood.h"

/* Counts the steps from the anchor to each cell. Where there is no way, that is the map's area. */
static void measure_from(const struct map *map, int anchor, int *steps)
{
    int *queue = memory_allocate(map->cell_count, sizeof *queue);
    queue[0] = anchor;
    flood_fill(map, steps, queue, 1);
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        steps[cell] = steps[cell] != GRID_NOWHERE ? steps[cell] : map->width * map->height;
    }
    free(queue);
}

int twists_of(const struct map *fresh, struct route route)
{
    /* Distances go round only the barriers that can never give way. */
    struct map walls = *fresh;
    for (int i = 0; i < fresh->world->land_count; i++) {
        walls.open[i] |= fresh->has_forms[i] || fresh->lands[i]->filled != NULL;
    }
    struct board board = board_of(fresh);
    struct player player = player_on(fresh);
    int *steps = memory_allocate(fresh->cell_count, sizeof *steps);
    int twists = 0;
    measure_from(&walls, player.cell, steps);
    for (int i = 0; i < route.length; i++) {
        int began = player.cell;
        move_make(&board, &player, route.steps[i]);
        if (steps[player.cell] < steps[began]) {
            twists++;
            measure_from(&walls, began, steps);
        }
    }
    free(steps);
    board_free(&board);
    return twists;
}
