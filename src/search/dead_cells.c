/* Dead cells. A cell must never be called dead wrongly, so each land is taken at the best of all
 * that it may ever show as or turn into. */
#include "search/dead_cells.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/census.h"

/* The set of lands that a cell can come to hold as its own. A mere form is not among them. */
static uint64_t own_lands(const struct world *world, const struct census *census)
{
    uint64_t lands = 0;
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        lands |= census->cells[i] > 0 ? grid_bit(i) : 0;
        if (census_has(census, i)) {
            lands |= grid_set_of(world, land->becomes) | grid_set_of(world, land->filled);
        }
    }
    return lands;
}

/* The land that every way to win needs to have covered, or NULL. */
static const struct land *find_goal(const struct world *world, const struct census *census)
{
    const struct land *goal = world->win != NULL ? world->win->covered : NULL;
    bool needed = world->win == NULL || goal != NULL;
    uint64_t own = own_lands(world, census);
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        if ((own & grid_bit(i)) == 0) {
            continue;
        }
        needed &= !land->type->wins;
        for (int j = 0; j < land->case_count; j++) {
            if (land->when[j].is->type->wins) {
                goal = goal != NULL ? goal : land->when[j].covered;
                needed &= goal != NULL && goal == land->when[j].covered;
            }
        }
    }
    return needed ? goal : NULL;
}

/* The sets of lands that have each property, as they are now. */
struct kinds {
    uint64_t open;
    uint64_t bearing;  /* A thing can lie on it. */
    uint64_t carrying; /* It may move such a thing on. */
    uint64_t changing; /* It may turn into another land. */
    uint64_t roaming;  /* It is a thing that is not pushed. */
    uint64_t copying;
};

static struct kinds sort_lands(const struct map *map)
{
    struct kinds kinds = {0};
    for (int i = 0; i < map->world->land_count; i++) {
        const struct land *land = map->lands[i];
        kinds.open |= map->open[i] ? grid_bit(i) : 0;
        kinds.bearing |= map->bears_things[i] ? grid_bit(i) : 0;
        kinds.carrying |= map->effects[i].carries ? grid_bit(i) : 0;
        kinds.changing |= land->becomes != NULL || land->filled != NULL ? grid_bit(i) : 0;
        kinds.roaming |= land->motion != NULL && !land->motion->pushed ? grid_bit(i) : 0;
        kinds.copying |= land->motion != NULL && land->motion->copies ? grid_bit(i) : 0;
    }
    return kinds;
}

/* Goes backwards from every cell that is or may become the goal, as if things were pulled. A thing
 * can come from a neighbour if that may carry it, or if the player may stand behind it there. */
static void find_live_cells(struct dead_cells *cells, const struct map *map,
                            const uint64_t *possible, struct kinds kinds)
{
    int *queue = memory_allocate(map->cell_count, sizeof *queue);
    int count = 0;
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        cells->goal_cells += grid_land(map, cell) == cells->goal;
        cells->dead[cell] =
            (possible[map->cells[cell]] & grid_set_of(map->world, cells->goal)) == 0;
        if (!cells->dead[cell]) {
            queue[count++] = cell;
        }
    }
    for (int i = 0; i < count; i++) {
        bool bears = (possible[map->cells[queue[i]]] & kinds.bearing) != 0;
        for (int way = 0; bears && way < DIRECTION_COUNT; way++) {
            int from = queue[i] + map->offsets[way];
            if (cells->dead[from] && map->cells[from] != GRID_EDGE &&
                ((possible[map->cells[from]] & kinds.carrying) != 0 ||
                 (possible[map->cells[from + map->offsets[way]]] & kinds.open) != 0)) {
                cells->dead[from] = false;
                queue[count++] = from;
            }
        }
    }
    free(queue);
}

struct dead_cells dead_cells_of(const struct map *fresh)
{
    if (fresh == NULL || !fresh->has_forms_or_things) {
        return (struct dead_cells){0};
    }
    const struct world *world = fresh->world;
    struct census census = census_of_map(fresh);
    struct dead_cells cells = {.goal = find_goal(world, &census)};
    struct kinds kinds = sort_lands(fresh);
    if (cells.goal == NULL || (census_possible_lands(world, cells.goal) & kinds.changing) != 0 ||
        (census.appearing & kinds.copying) != 0) {
        return (struct dead_cells){0};
    }
    uint64_t possible[GRID_VALUES] = {0};
    for (int i = 0; i < world->land_count; i++) {
        possible[i] = census_possible_lands(world, &world->lands[i]);
        cells.walls |= (possible[i] & (kinds.open | kinds.changing)) == 0 ? grid_bit(i) : 0;
        cells.pushed |= (possible[i] & kinds.roaming) == 0 ? census.things & grid_bit(i) : 0;
    }
    cells.dead = memory_allocate(fresh->cell_count, sizeof *cells.dead);
    find_live_cells(&cells, fresh, possible, kinds);
    return cells;
}

bool dead_cells_trap(const struct dead_cells *cells, int cell, uint8_t thing)
{
    return (cells->pushed & grid_bit(thing)) != 0 && cells->dead[cell];
}

static bool may_cover(const struct dead_cells *cells, int cell, uint8_t thing)
{
    return thing != GRID_NO_THING && !dead_cells_trap(cells, cell, thing);
}

int dead_cells_spare(const struct dead_cells *cells, const struct map *map)
{
    int spare = -cells->goal_cells;
    for (int cell = 0; cells->dead != NULL && cell < (int)map->cell_count; cell++) {
        spare += may_cover(cells, cell, map->things[cell]);
    }
    return spare;
}

/* Ground may have turned into a wall under the player, who can still push from there. */
static bool is_wall(const struct dead_cells *cells, const struct map *map, int cell, int player)
{
    return map->cells[cell] == GRID_EDGE ||
           (cell != player && (cells->walls & grid_bit(map->cells[cell])) != 0);
}

/* Whether a cell holds a pushed thing that a wall keeps from moving either way along an offset. */
static bool is_pinned(const struct dead_cells *cells, const struct map *map, int cell, int offset,
                      int player)
{
    return (cells->pushed & grid_bit(map->things[cell])) != 0 &&
           (is_wall(cells, map, cell - offset, player) ||
            is_wall(cells, map, cell + offset, player));
}

static bool is_on_its_way(const struct dead_cells *cells, const struct map *map, int cell)
{
    return !cells->dead[cell] && grid_land(map, cell) != cells->goal;
}

bool dead_cells_jam(const struct dead_cells *cells, const struct map *map, struct change change,
                    int player)
{
    int cell = change.cell - (int)map->cell_count;
    bool jams = false;
    for (int way = 0; change.from != 0 && cells->dead != NULL && way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        int across = abs(map->offsets[way]) == 1 ? map->stride : 1;
        jams |= is_pinned(cells, map, cell, across, player) &&
                is_pinned(cells, map, next, across, player) &&
                (is_on_its_way(cells, map, cell) || is_on_its_way(cells, map, next));
    }
    return jams;
}

int dead_cells_change(const struct dead_cells *cells, const struct map *map, struct change change)
{
    int cell = change.cell - (int)map->cell_count;
    if (cells->dead == NULL || cell < 0) {
        return 0;
    }
    return may_cover(cells, cell, change.after) - may_cover(cells, cell, change.before);
}
