/* Dead cells. Where a win needs a thing on every cell of some land, these are the cells from which
 * a pushed thing could never get to any of those. */
#pragma once

#include "engine/board.h"

struct dead_cells {
    bool *dead;              /* for each cell; NULL if the map has no such goal. free() it. */
    const struct land *goal; /* the land that must be covered */
    int goal_cells;
    uint64_t walls;  /* the set of lands that never let anyone or anything in */
    uint64_t pushed; /* the set of things that only a push can ever move */
};

/* Works them out from a map on which no move has been made. With NULL there are none. */
struct dead_cells dead_cells_of(const struct map *fresh);

/* Whether a value of the layer of things is a thing that is stuck for good on a cell. */
bool dead_cells_trap(const struct dead_cells *cells, int cell, uint8_t thing);

/* How many more things are left that could cover the goal than it has cells. Below 0, the game is
 * lost. */
int dead_cells_spare(const struct dead_cells *cells, const struct map *map);

/* Whether a thing that has just been pushed and its neighbour hold each other fast, each beside a
 * wall, and one of them was still on its way to the goal. With no thing to spare, the game is then
 * lost. `player` is the cell on which the move ended. */
bool dead_cells_jam(const struct dead_cells *cells, const struct map *map, struct change change,
                    int player);

/* What one change to a map adds to that number. */
int dead_cells_change(const struct dead_cells *cells, const struct map *map, struct change change);
