/* Where the treasure can still be. */
#include "bots/whereabouts.h"

#include <limits.h>

#include "base/number.h"
#include "deal/scatter.h"
#include "engine/known.h"
#include "search/clue.h"
#include "treasure/view.h"

static struct span stated_range(const struct view *view)
{
    const struct world *world = view_rules(view);
    const struct census *census = known_of(view).census;
    struct span range = {INT_MAX, 0};
    for (int i = 0; i < world->land_count; i++) {
        if ((census->treasures & grid_bit(i)) != 0) {
            bool anywhere = census->drawn || world->fair || world->lands[i].weight > 0;
            struct span own = anywhere ? (struct span){1, INT_MAX}
                                       : scatter_widest_range(known_of(view).map, &world->lands[i]);
            range =
                (struct span){number_min(range.first, own.first), number_max(range.end, own.end)};
        }
    }
    return range;
}

struct whereabouts whereabouts_of(struct arena *arena, const struct view *view)
{
    size_t cells = known_of(view).map->cell_count;
    return (struct whereabouts){.view = view,
                                .range = stated_range(view),
                                .fits = arena_allocate(arena, cells, sizeof(bool)),
                                .cells = arena_allocate(arena, cells, sizeof(struct position))};
}

void whereabouts_begin(struct whereabouts *where, uint64_t lands, bool in_range)
{
    const struct map *map = known_of(where->view).map;
    struct span range = in_range ? where->range : (struct span){0, INT_MAX};
    int count = 0;
    for (struct position at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            int distance = position_distance(map->world->start, at);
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
    const struct map *map = known_of(where->view).map;
    if (map->cells[cell] >= GRID_EDGE || !where->fits[cell]) {
        return where->fits[cell];
    }
    uint64_t itself = grid_land(map, cell)->looks_like == NULL ? grid_bit(map->cells[cell]) : 0;
    return ((itself | known_hidden(where->view, cell)) & where->lands) != 0;
}

void whereabouts_sift(struct whereabouts *where, int clue)
{
    const struct map *map = known_of(where->view).map;
    /* Without a clue, this is one that tells nothing, and so has the same answer for every cell. */
    struct clue told =
        clue != WHEREABOUTS_NO_CLUE ? view_clue(where->view, clue) : (struct clue){0};
    int answer = clue_number(told.bearing, told.distance);
    struct sight sight = {.bearing = told.has_bearing, .distance = told.has_distance};
    int kept = 0;
    for (int i = 0; i < where->count; i++) {
        struct position at = where->cells[i];
        int cell = grid_cell(map, at);
        where->fits[cell] =
            whereabouts_include(where, cell) && clue_answer(sight, told.position, at) == answer;
        where->cells[kept] = at;
        kept += where->fits[cell];
    }
    where->count = kept;
}

/* The first treasure that was seen, or GRID_NOWHERE. One that may be a fake does not count. */
static int find_in_view(const struct view *view)
{
    for (int i = 0; i < known_of(view).seen_count; i++) {
        int cell = known_of(view).seen[i];
        if (census_is_treasure(grid_land(known_of(view).map, cell)) &&
            (known_hidden(view, cell) & known_of(view).census->appearing) == 0) {
            return cell;
        }
    }
    return GRID_NOWHERE;
}

void whereabouts_update(struct whereabouts *where)
{
    const struct census *census = known_of(where->view).census;
    int clues = view_clue_count(where->view);
    bool several = census->most_treasures > 1;
    if (where->lands == 0 || (several && where->clues_read < clues)) {
        whereabouts_begin(where, census->treasures, true);
        where->clues_read = several ? number_max(clues - 1, 0) : 0;
    }
    while (where->clues_read < clues) {
        whereabouts_sift(where, where->clues_read++);
    }
    whereabouts_sift(where, WHEREABOUTS_NO_CLUE);
    where->found = find_in_view(where->view);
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
