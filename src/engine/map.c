/* A map, and the walks over it that every search needs. */
#include "engine/grid.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/census.h"
#include "engine/rules.h"

/* The length of `cells`, with both layers. */
static size_t count_values(const struct map *map)
{
    return map->lively ? 2 * map->cell_count : map->cell_count;
}

/* A zero follows the last layer, so that a search along it has an end. */
static void allocate_cells(struct map *map)
{
    map->cells = memory_allocate(count_values(map) + 1, 1);
    map->things = map->cells + map->cell_count;
}

void grid_fill(struct map *map, uint8_t value)
{
    for (int y = 0; y < map->height; y++) {
        memset(grid_row(map, y), value, (size_t)map->width);
    }
    memset(map->things, GRID_NO_THING, count_values(map) - map->cell_count);
}

struct map *map_create(const struct world *world)
{
    struct map *map = memory_allocate(1, sizeof *map);
    map->world = world;
    map->energy = world->energy;
    map->width = world->width;
    map->height = world->height;
    map->stride = grid_stride(world);
    map->cell_count = (size_t)map->stride * (size_t)(world->height + 2);

    map->lively = census_is_lively(world, UINT64_MAX);

    const struct position corner = {0, 0};
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        map->offsets[way] = grid_cell(map, position_step(corner, way)) - grid_cell(map, corner);
    }
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        map->lands[i] = land;
        map->open[i] = !land->type->blocks;
        map->effects[i] = effect_of(world, land);
        map->always_open[i] =
            map->open[i] && !map->lively && rules_meets(world, &(struct player){0}, land);
    }
    map->open[GRID_NO_THING] = true;
    bool waits = map->lively && census_is_restless(world, census_take(world).appearing);
    map->last_way = waits ? DIRECTION_WAIT : DIRECTION_EAST;
    allocate_cells(map);
    memset(map->cells, GRID_EDGE, map->cell_count);
    grid_fill(map, 0);
    return map;
}

struct map *map_copy(const struct map *map)
{
    struct map *copy = memory_allocate(1, sizeof *copy);
    *copy = *map;
    allocate_cells(copy);
    grid_assign(copy, map);
    return copy;
}

void map_destroy(struct map *map)
{
    if (map != NULL) {
        free(map->cells);
        free(map);
    }
}

int map_width(const struct map *map)
{
    return map->width;
}

int map_height(const struct map *map)
{
    return map->height;
}

int map_energy(const struct map *map)
{
    return map->energy;
}

void map_set_energy(struct map *map, int energy)
{
    assert(energy >= 1 && energy <= map->world->max_energy);
    map->energy = energy;
}

bool map_contains(const struct map *map, struct position position)
{
    return position_is_within(position, map->width, map->height);
}

const struct land *map_land_at(const struct map *map, struct position position)
{
    return map_contains(map, position) ? grid_land(map, grid_cell(map, position)) : NULL;
}

void map_set_land(struct map *map, struct position position, const struct land *land)
{
    assert(map_contains(map, position));
    map->cells[grid_cell(map, position)] = grid_value(map->world, land);
}

const struct land *map_thing_at(const struct map *map, struct position position)
{
    return map_contains(map, position) ? map->lands[grid_thing(map, grid_cell(map, position))]
                                       : NULL;
}

void map_set_thing(struct map *map, struct position position, const struct land *thing)
{
    const struct world *world = map->world;
    assert(map_contains(map, position) && (thing == NULL || thing->motion != NULL));
    if (map->lively) {
        map->things[grid_cell(map, position)] =
            thing != NULL ? grid_value(world, thing) : GRID_NO_THING;
    }
    if (thing != NULL && census_is_restless(world, census_fates(world, thing))) {
        map->last_way = DIRECTION_WAIT;
    }
}

void grid_draw(struct map *map, const uint8_t *cells, const struct land *const *things)
{
    size_t width = (size_t)map->width;
    for (int y = 0; y < map->height; y++) {
        memcpy(grid_row(map, y), &cells[(size_t)y * width], width);
    }
    for (int i = 0; things != NULL && i < map->width * map->height; i++) {
        map_set_thing(map, (struct position){i % map->width, i / map->width}, things[i]);
    }
}

struct map *grid_of_layout(const struct world *world)
{
    struct map *map = map_create(world);
    grid_draw(map, world->layout, world->things);
    if (world->start_land != NULL) {
        map_set_land(map, world->start, world->start_land);
    }
    return map;
}

void grid_assign(struct map *map, const struct map *source)
{
    assert(map->world == source->world);
    map->energy = source->energy;
    map->last_way = source->last_way;
    memcpy(map->cells, source->cells, count_values(map));
}

int grid_find(const struct map *map, int first, int end, uint8_t value)
{
    const uint8_t *found = memchr(&map->cells[first], value, (size_t)(end - first));
    return found != NULL ? (int)(found - map->cells) : GRID_NOWHERE;
}

int grid_flood(const struct map *map, int *steps, int *queue, int sources)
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
            if (steps[next] == GRID_NOWHERE && grid_is_open(map, next)) {
                steps[next] = steps[queue[i]] + 1;
                queue[reached++] = next;
            }
        }
    }
    return reached;
}
