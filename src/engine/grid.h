/* The inside of a map.
 *
 * A cell is an index into one array, which has a border of GRID_EDGE all round. So a neighbour is
 * one addition away, and looking at it needs no bounds check. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "engine/effect.h"

/* A cell holds the index of a land, or one of these. Only the player's own map has fog. */
enum { GRID_EDGE = WORLD_MAX_LANDS, GRID_FOG, GRID_NO_THING, GRID_VALUES };
enum { GRID_NOWHERE = -1 };

/* Inside the program, waiting is a fifth direction. */
#define DIRECTION_WAIT ((enum direction)DIRECTION_COUNT)

struct map {
    const struct world *world;
    int width;
    int height;
    int energy;
    bool has_forms_or_things; /* the world has `win`, or some land has forms or is a thing */
    bool has_turns;           /* things take turns or a clock ticks, so one can wait */
    int stride;               /* from one row to the next */
    size_t cell_count;        /* with the border */
    int offsets[DIRECTION_COUNT + 1]; /* from a cell to each neighbour, and 0 for waiting */

    /* One array holds two layers: the ground of every cell, and then the thing on every cell. So
     * one index can name either, and `things` is just `cells + cell_count`. */
    uint8_t *cells;
    uint8_t *things;

    /* These tables have an entry for each value that a cell can hold. */
    bool open[GRID_VALUES];                /* true for a land that is no barrier */
    bool has_forms[GRID_VALUES];           /* whether a land has any cases */
    bool bears_things[GRID_VALUES];        /* it is no barrier, ruins or hazard, and has no needs */
    const struct land *lands[GRID_VALUES]; /* NULL for a value that is no land */
    uint64_t shown_as[GRID_VALUES];        /* the set of lands that may lie where it shows */

    /* These have an entry for each land. */
    struct effect effects[WORLD_MAX_LANDS];
    uint8_t disguises[WORLD_MAX_LANDS]; /* what it shows as until it is visited, if only itself */
};

static inline int grid_cell_at(int stride, struct position position)
{
    return (position.y + 1) * stride + position.x + 1;
}

static inline int grid_cell(const struct map *map, struct position position)
{
    return grid_cell_at(map->stride, position);
}

static inline struct position grid_position(int stride, int cell)
{
    return (struct position){cell % stride - 1, cell / stride - 1};
}

static inline const struct land *grid_land(const struct map *map, int cell)
{
    return map->lands[map->cells[cell]];
}

/* The cell must hold a land. */
static inline struct effect grid_effect(const struct map *map, int cell)
{
    return map->effects[map->cells[cell]];
}

/* The value that a cell holds for a land. */
static inline uint8_t grid_value(const struct world *world, const struct land *land)
{
    return (uint8_t)(land - world->lands);
}

/* The value that shows for a land until it is visited, which may be its own. */
static inline uint8_t grid_disguise(const struct world *world, const struct land *land)
{
    return grid_value(world, land->looks_like != NULL ? land->looks_like : land);
}

/* A set of lands is a 64-bit word with a bit for each land. This is the set of just one value. It
 * is empty if that value is no land. */
static inline uint64_t grid_bit(int value)
{
    return value < GRID_EDGE ? UINT64_C(1) << value : 0;
}

/* The set of one land, which may be NULL. */
static inline uint64_t grid_set_of(const struct world *world, const struct land *land)
{
    return land != NULL ? grid_bit(grid_value(world, land)) : 0;
}

/* Gives the ground of every cell but the border one value, and takes all things away. */
void grid_fill(struct map *map, uint8_t value);

/* Makes `target` a copy of another map of the same world. */
void grid_assign(struct map *target, const struct map *source);

/* The first cell that holds a value, from `first` to just before `end`; or GRID_NOWHERE. */
int grid_find(const struct map *map, int first, int end, uint8_t value);
