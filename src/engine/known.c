/* What the player has found out. */
#include "engine/known.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/diamond.h"

void known_create(struct known *known, const struct map *map)
{
    *known = (struct known){
        .board = board_of(map),
        .seen = memory_allocate(map->cell_count, sizeof(int)),
        .cleared = map->has_secrets ? memory_allocate(map->cell_count, sizeof(uint64_t)) : NULL,
        .drawn = map->world->layout != NULL,
        .census = census_take(map->world),
    };
}

void known_free(struct known *known)
{
    board_free(&known->board);
    free(known->seen);
    free(known->clues);
    free(known->nearest);
    free(known->cleared);
    free(known->alarms);
}

static void see(struct known *known, const struct map *map, int cell)
{
    if (known->board.map->cells[cell] == GRID_FOG) {
        const struct land *mask = grid_land(map, cell)->looks_like;
        known->board.map->cells[cell] =
            mask != NULL ? (uint8_t)(mask - map->world->lands) : map->cells[cell];
        known->seen[known->seen_count++] = cell;
    }
}

static void see_neighbors(struct known *known, const struct map *map, int cell)
{
    see(known, map, cell);
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        see(known, map, cell + map->offsets[way]);
    }
}

static void see_diamond(struct known *known, const struct map *map, int center, int radius)
{
    struct position position = grid_position(map->stride, center);
    struct span rows = diamond_rows(map->world, position, radius);
    for (int y = rows.first; y < rows.end; y++) {
        struct span row = diamond_row(map->world, position, radius, y);
        const uint8_t *cells = grid_row(known->board.map, y);
        const uint8_t *fog = memchr(cells + row.first, GRID_FOG, (size_t)(row.end - row.first));
        while (fog != NULL) {
            for (; fog < cells + row.end && *fog == GRID_FOG; fog++) {
                see(known, map, (int)(fog - known->board.map->cells));
            }
            fog = memchr(fog, GRID_FOG, (size_t)(cells + row.end - fog));
        }
    }
}

void known_begin(struct known *known, const struct map *map)
{
    int start = grid_cell(map, map->world->start);
    known->seen_count = known->clue_count = known->alarm_count = 0;
    grid_fill(known->board.map, GRID_FOG);
    if (map->world->fogless) {
        see_diamond(known, map, start, 2 * WORLD_MAX_SIDE);
    }
    board_begin(&known->board);
    if (known->cleared != NULL) {
        memset(known->cleared, 0, map->cell_count * sizeof *known->cleared);
        known->cleared[start] = UINT64_MAX;
    }
    known_stand(known, map, start);
}

/* An entry of `nearest` is the distance times ONE_STEP, plus the treasure's cell. So the smaller of
 * two is the nearer treasure or, at one distance, the first in row order. */
static const uint64_t ONE_STEP = UINT64_C(1) << 32;
static const uint64_t NO_TREASURE = UINT64_C(1) << 62;

static void take_nearer(uint64_t *entry, uint64_t beside, uint64_t other_beside)
{
    uint64_t offered = (beside < other_beside ? beside : other_beside) + ONE_STEP;
    *entry = offered < *entry ? offered : *entry;
}

/* One sweep from the north-west and one back carry every treasure to every cell. The dealt map is
 * asked, since treasure that has been found may have become something else. */
static void find_nearest(struct known *known, const struct map *map)
{
    size_t stride = (size_t)map->stride;
    if (known->nearest == NULL) {
        known->nearest = memory_allocate(map->cell_count, sizeof *known->nearest);
    }
    uint64_t *nearest = known->nearest;
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        nearest[cell] = NO_TREASURE;
        if (map->cells[cell] != GRID_EDGE) {
            nearest[cell] = grid_land(map, (int)cell)->type->wins ? cell : NO_TREASURE;
            take_nearer(&nearest[cell], nearest[cell - 1], nearest[cell - stride]);
        }
    }
    for (size_t cell = map->cell_count - 1; cell > 0; cell--) {
        if (map->cells[cell] != GRID_EDGE) {
            take_nearer(&nearest[cell], nearest[cell + 1], nearest[cell + stride]);
        }
    }
}

static void read_clue(struct known *known, const struct map *dealt, struct visit visit)
{
    if (known->clue_count == 0) {
        find_nearest(known, dealt);
    }
    struct position here = grid_position(dealt->stride, visit.cell);
    bool any = known->nearest[visit.cell] < NO_TREASURE;
    struct position there =
        any ? grid_position(dealt->stride, (int)(known->nearest[visit.cell] % ONE_STEP)) : here;
    struct clue clue = {here, .has_bearing = visit.sight.bearing,
                        .has_distance = visit.sight.distance};
    if (clue.has_bearing) {
        clue.bearing = position_bearing(here, there);
    }
    if (clue.has_distance) {
        clue.distance = any ? position_distance(here, there) : -1;
    }
    known->clues = memory_grow(known->clues, &known->clue_capacity, (size_t)known->clue_count + 1,
                               sizeof clue);
    known->clues[known->clue_count++] = clue;
}

void known_visit(struct known *known, const struct map *map, const struct map *dealt,
                 struct visit visit)
{
    see_neighbors(known, map, visit.cell);
    known->board.map->cells[visit.cell] = map->cells[visit.cell];
    if (known->cleared != NULL) {
        known->cleared[visit.cell] = UINT64_MAX;
    }
    if (visit.sight.radius > 1) {
        see_diamond(known, map, visit.cell, number_min(visit.sight.radius, 2 * WORLD_MAX_SIDE));
    }
    if (visit.sight.bearing || visit.sight.distance) {
        read_clue(known, dealt, visit);
    }
}

uint64_t known_warnings(const struct map *map, int cell)
{
    uint64_t lands = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        if (map->cells[next] != GRID_EDGE && grid_land(map, next)->warning != NULL) {
            lands |= grid_bit(map->world, grid_land(map, next));
        }
    }
    return lands;
}

void known_stand(struct known *known, const struct map *map, int cell)
{
    see_neighbors(known, map, cell);
    if (known->cleared == NULL) {
        return;
    }
    uint64_t told = known_warnings(map, cell);
    uint64_t silent = 0;
    for (int i = 0; i < map->world->land_count; i++) {
        const struct land *land = &map->world->lands[i];
        silent |= land->warning != NULL ? grid_bit(map->world, land) & ~told : 0;
    }
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        known->cleared[cell + map->offsets[way]] |= silent;
    }
    if (told != 0) {
        known->alarms = memory_grow(known->alarms, &known->alarm_capacity,
                                    (size_t)known->alarm_count + 1, sizeof *known->alarms);
        known->alarms[known->alarm_count++] = (struct alarm){cell, told};
    }
}

uint64_t known_treasures(const struct known *known)
{
    const struct world *world = known->board.map->world;
    uint64_t lands = 0;
    for (int i = 0; i < world->land_count; i++) {
        lands |= (uint64_t)(world->lands[i].type->wins && known->census.appears[i]) << i;
    }
    return lands;
}

bool known_may_hide(const struct known *known, int cell, const struct land *land)
{
    const struct map *map = known->board.map;
    return land->looks_like != NULL && land->looks_like - map->world->lands == map->cells[cell] &&
           (known->cleared[cell] & grid_bit(map->world, land)) == 0;
}
