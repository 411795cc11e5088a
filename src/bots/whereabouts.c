/* Where the treasure can still be. */
#include "bots/whereabouts.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "deal/scatter.h"

static struct span stated_range(const struct known *known)
{
    const struct world *world = known->board.map->world;
    struct span range = {INT_MAX, 0};
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        if (land->type->wins && known->census.appears[i]) {
            struct span own = known->drawn || world->fair || land->weight > 0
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
    where->lands = lands;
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
                            (clue == NULL || rules_answer(sight, told.position, at) ==
                                                 rules_number_answer(told.bearing, told.distance));
        where->cells[kept] = at;
        kept += where->fits[cell];
    }
    where->count = kept;
}

/* Treasure in plain view, or GRID_NOWHERE. What may be a fake is not, until it is visited. */
static int find_in_view(const struct known *known)
{
    const struct map *map = known->board.map;
    for (int i = 0; i < known->seen_count; i++) {
        int cell = known->seen[i];
        bool sure = grid_land(map, cell)->type->wins;
        for (int land = 0; sure && land < map->world->land_count; land++) {
            sure = !known->census.appears[land] ||
                   !known_may_hide(known, cell, &map->world->lands[land]);
        }
        if (sure) {
            return cell;
        }
    }
    return GRID_NOWHERE;
}

void whereabouts_update(struct whereabouts *where)
{
    const struct known *known = where->known;
    bool several = known->census.most_treasures > 1;
    if (where->lands == 0 || (several && where->clues_read < known->clue_count)) {
        whereabouts_begin(where, known_treasures(known), true);
        where->clues_read = several ? number_max(known->clue_count - 1, 0) : 0;
    }
    while (where->clues_read < known->clue_count) {
        whereabouts_sift(where, &known->clues[where->clues_read++]);
    }
    whereabouts_sift(where, NULL);
    where->found = find_in_view(known);
}

bool whereabouts_allow(const struct whereabouts *where, int cell)
{
    return where->found != GRID_NOWHERE ? cell == where->found : whereabouts_include(where, cell);
}

unsigned whereabouts_sites(const struct whereabouts *where, const struct par *par)
{
    unsigned sites = 0;
    for (int site = 0; site < par->site_count; site++) {
        sites |= (unsigned)whereabouts_allow(where, par->targets[site].cell) << site;
    }
    return sites;
}
