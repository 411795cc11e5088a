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
    int stride;                   /* from one row to the next */
    size_t cell_count;            /* with the border */
    int offsets[DIRECTION_COUNT]; /* from a cell to each neighbour */
    bool open[GRID_VALUES];       /* for each value of a cell: can it be entered? */
    bool has_barriers;            /* some land of the world cannot */
    uint8_t *cells;
    struct effect effects[WORLD_MAX_LANDS];
};

static inline size_t grid_count_cells(const struct world *world)
{
    return (size_t)(world->width + 2) * (size_t)(world->height + 2);
}

static inline int grid_cell(const struct map *map, struct position position)
{
    return (position.y + 1) * map->stride + position.x + 1;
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

/* Gives every cell but the border one value. */
void grid_fill(struct map *map, uint8_t value);

/* Overwrites the cells of `map` with those of another map of the same world. */
void grid_assign(struct map *map, const struct map *source);

/* The first cell after `cell` that holds treasure, or GRID_NOWHERE. Start from GRID_NOWHERE. */
int grid_next_treasure(const struct map *map, int cell);

/* Counts the steps, round the barriers, from the nearest of the first `sources` cells of `queue`.
 * Fills `steps`, with GRID_NOWHERE where there is no way, and `queue` with the cells reached,
 * nearest first. Both hold `cell_count` items. Returns how many cells were reached. */
int grid_flood(const struct map *map, int *steps, int *queue, int sources);
