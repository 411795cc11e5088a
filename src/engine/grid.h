/* The inside of a map, for code that walks over many cells.
 *
 * A cell is an index into one array, which has a border of GRID_EDGE all round. So a neighbour is
 * one addition away, and looking at it needs no bounds check. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "engine/effect.h"
#include "treasure/map.h"

/* A cell holds the index of a land, or one of these. Only the player's own map has fog. */
enum { GRID_EDGE = WORLD_MAX_LANDS, GRID_FOG, GRID_VALUES };
enum { GRID_NOWHERE = -1 };

struct map {
    const struct world *world;
    int width;
    int height;
    int energy;
    int stride;                   /* from one row to the next */
    size_t cell_count;            /* with the border */
    int offsets[DIRECTION_COUNT]; /* from a cell to each neighbour */
    bool open[GRID_VALUES];       /* for each value of a cell: can it ever be entered? */
    uint8_t *cells;
    struct effect effects[WORLD_MAX_LANDS];

    /* Whether any land of the world may do each of these, so that other worlds pay nothing. */
    bool has_barriers;
    bool has_needs;
    bool has_jumps;
    bool has_secrets; /* a disguise or a warning */
};

static inline int grid_stride(const struct world *world)
{
    return world->width + 2;
}

static inline size_t grid_count_cells(const struct world *world)
{
    return (size_t)grid_stride(world) * (size_t)(world->height + 2);
}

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

static inline uint8_t *grid_row(const struct map *map, int y)
{
    return &map->cells[grid_cell(map, (struct position){0, y})];
}

static inline enum direction grid_opposite(enum direction direction)
{
    return (enum direction)(direction ^ 1); /* they come in pairs */
}

static inline bool grid_is_open(const struct map *map, int cell)
{
    return map->open[map->cells[cell]];
}

/* For these two, the cell must hold a land. */
static inline const struct land *grid_land(const struct map *map, int cell)
{
    return &map->world->lands[map->cells[cell]];
}

static inline const struct effect *grid_effect(const struct map *map, int cell)
{
    return &map->effects[map->cells[cell]];
}

/* A set of a world's lands has one of these bits for each. */
static inline uint64_t grid_bit(const struct world *world, const struct land *land)
{
    return UINT64_C(1) << (land - world->lands);
}

/* Gives every cell but the border one value. */
void grid_fill(struct map *map, uint8_t value);

/* Overwrites the cells and energy of `map` with those of another map of the same world. */
void grid_assign(struct map *map, const struct map *source);

/* Counts the steps, round the barriers, from the nearest of the first `sources` cells of `queue`.
 * Fills `steps`, with GRID_NOWHERE where there is no way, and `queue` with the cells reached,
 * nearest first. Both hold `cell_count` items. Returns how many cells were reached. */
int grid_flood(const struct map *map, int *steps, int *queue, int sources);
