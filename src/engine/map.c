/* A map, as the library's users see one. */
#include "treasure/map.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/census.h"
#include "engine/grid.h"
#include "engine/rules.h"

static void allocate_cells(struct map *map)
{
    map->cells = memory_allocate(2, map->cell_count);
    map->things = map->cells + map->cell_count;
}

struct map *map_create(const struct world *world)
{
    struct map *map = memory_allocate(1, sizeof *map);
    *map = (struct map){world,
                        world->width,
                        world->height,
                        world->energy,
                        .has_forms_or_things = world->win != NULL,
                        .has_turns = census_take(world).has_turns,
                        .stride = world->width + 2};
    map->cell_count = (size_t)map->stride * (size_t)(world->height + 2);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct position step = position_step((struct position){0, 0}, way);
        map->offsets[way] = step.y * map->stride + step.x;
    }
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        map->lands[i] = land;
        map->open[i] = !land->type->blocks;
        map->has_forms[i] = land->case_count > 0;
        map->bears_things[i] = rules_is_harmless(land);
        map->effects[i] = effect_of(world, land);
        map->disguises[i] = grid_disguise(world, land);
        map->shown_as[map->disguises[i]] |= grid_bit(i);
        map->shown_as[GRID_FOG] |= grid_bit(i);
        map->has_forms_or_things |= map->has_forms[i] || land->motion != NULL;
    }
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
    return map_contains(map, position) ? map->lands[map->things[grid_cell(map, position)]] : NULL;
}

void map_set_thing(struct map *map, struct position position, const struct land *thing)
{
    assert(map_contains(map, position) && (thing == NULL || thing->motion != NULL));
    map->things[grid_cell(map, position)] =
        thing != NULL ? grid_value(map->world, thing) : GRID_NO_THING;
    map->has_turns =
        map->has_turns || census_has_mover(map->world, census_possible_lands(map->world, thing));
}
