/* Places and directions. */
#include "treasure/geometry.h"

#include <stdlib.h>

struct position position_step(struct position from, enum direction direction)
{
    static const struct position steps[DIRECTION_COUNT] = {
        [DIRECTION_NORTH] = {.y = -1},
        [DIRECTION_SOUTH] = {.y = 1},
        [DIRECTION_WEST] = {.x = -1},
        [DIRECTION_EAST] = {.x = 1},
    };
    return (struct position){from.x + steps[direction].x, from.y + steps[direction].y};
}

/* As an unsigned number, a negative one is too large. */
bool position_is_within(struct position position, int width, int height)
{
    return (unsigned)position.x < (unsigned)width && (unsigned)position.y < (unsigned)height;
}

int position_distance(struct position from, struct position to)
{
    return abs(to.x - from.x) + abs(to.y - from.y);
}

/* An axis is named when the way along it is more than half of the way across it. */
static int bearing_part(int along, int across)
{
    if (2 * abs(along) <= abs(across)) {
        return 0;
    }
    return along > 0 ? 1 : -1;
}

struct bearing position_bearing(struct position from, struct position to)
{
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    return (struct bearing){.east = bearing_part(dx, dy), .south = bearing_part(dy, dx)};
}
