/* A route, laid over the map for drawing. */
#pragma once

#include <stdint.h>

#include "search/routes.h"
#include "treasure/view.h"

struct trail {
    int width;
    int height;
    struct position end;
    int length;
    uint8_t *exits; /* for each cell, a bit for each direction in which it was left, and one more if
                       it was touched */
};

/* End each of these with trail_free(). */
struct trail trail_of_route(const struct map *map, struct route route);
struct trail trail_of_view(const struct view *view);
void trail_free(struct trail *trail);

/* Whether the route steps from a cell in a direction. The cell may be off the map. */
bool trail_leaves(const struct trail *trail, struct position position, enum direction direction);
bool trail_touches(const struct trail *trail, struct position position);
