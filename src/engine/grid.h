/* The inside of a map, for code that walks over many cells.
 *
 * A cell is an index into one array, which has a border of GRID_EDGE all round. So a neighbour is
 * one addition away, and looking at it needs no bounds check. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "treasure/map.h"

/* A cell holds the index of a land, or one of these. Only the player's own map has fog. */
enum { GRID_EDGE = WORLD_MAX_LANDS, GRID_FOG, GRID_NO_THING, GRID_VALUES };
enum { GRID_NOWHERE = -1 };

/* Inside the program, waiting is a fifth direction. */
#define DIRECTION_WAIT ((enum direction)DIRECTION_COUNT)

/* What a visit to a land does. Legends and searches want to know that before any visit is made. */
struct effect {
    int gain; /* the change of energy; if that varies, what it is at the start of a game */
    struct sight sight;
    bool varies;      /* the change of energy is not always the same */
    bool carries;     /* it may carry the player to another cell */
    bool energy_only; /* it neither varies nor carries, uses no items, and does not kill */
    bool told_whole;  /* besides, it is fixed and does not win: the gain and the sight are all */
};

/* Whether a sight tells anything of where the treasure is. */
static inline bool sight_is_clue(struct sight sight)
{
    return sight.bearing || sight.distance;
}

/* Finds out what a visit does, by trying the land's type. */
struct effect effect_of(const struct world *world, const struct land *land);

struct map {
    const struct world *world;
    int width;
    int height;
    int energy;
    int stride;                       /* from one row to the next */
    size_t cell_count;                /* with the border */
    int offsets[DIRECTION_COUNT + 1]; /* from a cell to each neighbour, and 0 for waiting */
    uint8_t *cells;

    /* A world is lively if it has forms, clocks or things. Then a second layer follows the ground
     * in the same array, so the thing on a cell is at the index `cell_count` further on. */
    bool lively;
    uint8_t *things; /* that layer */

    /* The last of the player's moves is DIRECTION_WAIT if they can wait, and otherwise the one
     * before. */
    enum direction last_way;

    /* These are for each value that a cell can hold. */
    bool open[GRID_VALUES];        /* whether it lets the player in */
    bool always_open[GRID_VALUES]; /* it needs nothing either, and the world is not lively */
    const struct land *lands[GRID_VALUES]; /* NULL for a value that is no land */
    struct effect effects[WORLD_MAX_LANDS];
};

static inline int grid_stride(const struct world *world)
{
    return world->width + 2;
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

static inline uint8_t *grid_row(struct map *map, int y)
{
    return &map->cells[grid_cell(map, (struct position){0, y})];
}

static inline bool grid_is_open(const struct map *map, int cell)
{
    return map->open[map->cells[cell]];
}

static inline const struct land *grid_land(const struct map *map, int cell)
{
    return map->lands[map->cells[cell]];
}

/* The cell must hold a land. */
static inline const struct effect *grid_effect(const struct map *map, int cell)
{
    return &map->effects[map->cells[cell]];
}

static inline uint8_t grid_thing(const struct map *map, int cell)
{
    return map->lively ? map->things[cell] : GRID_NO_THING;
}

/* The value that a cell holds for a land. */
static inline uint8_t grid_value(const struct world *world, const struct land *land)
{
    return (uint8_t)(land - world->lands);
}

/* A set of lands is a word with a bit for each. This is the set of just one value, which is empty
 * if that is no land. */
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

/* Draws a map from rows that have no border. `things` may be NULL. */
void grid_draw(struct map *map, const uint8_t *cells, const struct land *const *things);

/* The map of a world that has a layout. Free it with map_destroy(). */
struct map *grid_of_layout(const struct world *world);

/* Overwrites the cells and energy of `map` with those of another map of the same world. */
void grid_assign(struct map *map, const struct map *source);

/* The first cell that holds a value, from `first` to just before `end`; or GRID_NOWHERE. */
int grid_find(const struct map *map, int first, int end, uint8_t value);

/* A breadth-first search from the first `sources` cells of `queue`, which goes round barriers. It
 * fills `steps` with the distance to each cell, or GRID_NOWHERE, and `queue` with the cells that it
 * reaches, nearest first. Both hold `cell_count` items. Returns how many cells were reached. */
int grid_flood(const struct map *map, int *steps, int *queue, int sources);
