/* Where the treasure can still be. */
#include "analysis/whereabouts.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/scatter.h"

static struct span stated_range(const struct known *known)
{
    const struct world *world = known->board.map->world;
    struct span range = {INT_MAX, 0};
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        if (land->type->wins && known->census.appears[i]) {
            struct span own = known->drawn || land->weight > 0
                                  ? (struct span){1, INT_MAX}
                                  : scatter_widest_range(known->board.map, land);
            range =
                (struct span){number_min(range.first, own.first), number_max(range.end, own.end)};
        }
    }
    return range;
}

void whereabouts_create(struct whereabouts *where, struct view *view)
{
    const struct known *known = view_known(view);
    size_t cells = known->board.map->cell_count;
    *where = (struct whereabouts){.known = known,
                                  .range = stated_range(known),
                                  .fits = memory_allocate(cells, sizeof *where->fits),
                                  .cells = memory_allocate(cells, sizeof *where->cells)};
}

void whereabouts_free(struct whereabouts *where)
{
    free(where->fits);
    free(where->cells);
}

void whereabouts_begin(struct whereabouts *where, uint64_t lands, bool in_range)
{
    const struct map *map = where->known->board.map;
    const struct world *world = map->world;
    for (int i = 0; i < world->land_count; i++) {
        where->hides[i] = 0;
    }
    for (int i = 0; i < world->land_count; i++) {
        if (world->lands[i].looks_like != NULL) {
            where->hides[world->lands[i].looks_like - world->lands] |=
                lands & grid_bit(world, &world->lands[i]);
        }
    }
    struct span range = in_range ? where->range : (struct span){0, INT_MAX};
    int count = 0;
    for (struct position at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            int distance = position_distance(world->start, at);
            bool fits = distance >= range.first && distance < range.end;
            where->fits[grid_cell(map, at)] = fits;
            where->cells[count] = at;
            count += fits;
        }
    }
    where->count = count;
    where->clues_read = 0;
}

bool whereabouts_include(const struct whereabouts *where, int cell)
{
    uint8_t value = where->known->board.map->cells[cell];
    return where->fits[cell] &&
           (value == GRID_FOG || (where->hides[value] != 0 &&
                                  (where->hides[value] & ~where->known->cleared[cell]) != 0));
}

static int number_of(struct bearing bearing, int distance)
{
    return WHEREABOUTS_BEARINGS * distance + 3 * (bearing.south + 1) + bearing.east + 1;
}

int whereabouts_answer(struct sight sight, struct position from, struct position to)
{
    return number_of(sight.bearing ? position_bearing(from, to) : (struct bearing){0},
                     sight.distance ? position_distance(from, to) : 0);
}

void whereabouts_sift(struct whereabouts *where, const struct clue *clue)
{
    const struct map *map = where->known->board.map;
    const struct clue told = clue != NULL ? *clue : (struct clue){0};
    struct sight sight = {.bearing = told.has_bearing, .distance = told.has_distance};
    int kept = 0;
    for (int i = 0; i < where->count; i++) {
        struct position at = where->cells[i];
        int cell = grid_cell(map, at);
        where->fits[cell] = whereabouts_include(where, cell) &&
                            (clue == NULL || whereabouts_answer(sight, told.position, at) ==
                                                 number_of(told.bearing, told.distance));
        where->cells[kept] = at;
        kept += where->fits[cell];
    }
    where->count = kept;
}
