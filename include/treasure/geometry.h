/* Places and directions. x grows east and y grows south, from (0, 0) in the north-west corner. */
#ifndef TREASURE_GEOMETRY_H
#define TREASURE_GEOMETRY_H

#include <stdbool.h>

#include "treasure/api.h"

TREASURE_BEGIN_API

enum direction { DIRECTION_NORTH, DIRECTION_SOUTH, DIRECTION_WEST, DIRECTION_EAST };
enum { DIRECTION_COUNT = 4 };

struct position {
    int x;
    int y;
};

/* A point of the compass. Each part is -1, 0 or 1, so north-east is {.east = 1, .south = -1}. */
struct bearing {
    int east;
    int south;
};

/* The position one step away, which may be off the map. */
struct position position_step(struct position from, enum direction direction);

/* Whether a position lies on a map of this size. */
bool position_is_within(struct position position, int width, int height);

/* The number of steps between two positions, were nothing in the way. */
int position_distance(struct position from, struct position to);

/* The way a signpost at `from` points to `to`. Both parts are 0 when the two are the same. */
struct bearing position_bearing(struct position from, struct position to);

TREASURE_END_API

#endif
