/* Reading a clue on the true map. */
#include "engine/clue.h"

int clue_count(const struct land *land, const struct map *map, struct position center)
{
    struct position cells[LAND_MAX_COUNTED];
    int count = 0;
    for (int i = land->type->area(land, center, map->width, map->height, cells) - 1; i >= 0; i--) {
        count += (grid_bit(map->cells[grid_cell(map, cells[i])]) & land->counts) != 0;
    }
    return count;
}

struct clue clue_read(struct clue clue, const struct map *dealt, const struct map *shown,
                      int treasure)
{
    if (clue_counts_here(clue.land)) {
        clue.answer = clue_count(clue.land, dealt, clue.position);
    } else if (treasure != GRID_NOWHERE) {
        clue = clue_if(clue, shown, grid_position(dealt->stride, treasure));
    } else {
        clue.distance = clue.has_distance ? -1 : 0;
        clue.answer = -1;
    }
    return clue;
}
