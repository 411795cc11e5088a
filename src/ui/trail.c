/* A route, laid over the map for drawing. */
#include "ui/trail.h"

#include <stdlib.h>

#include "base/memory.h"

static void extend(struct trail *trail, enum direction direction)
{
    trail->exits[trail->end.y * trail->width + trail->end.x] |= (uint8_t)(1U << direction);
    trail->end = position_step(trail->end, direction);
    trail->length++;
}

struct trail trail_of_route(const struct world *world, const enum direction *route, int length)
{
    struct trail trail = {world->width, world->height, world->start, 0,
                          memory_allocate((size_t)world->width, (size_t)world->height)};
    for (int i = 0; i < length; i++) {
        extend(&trail, route[i]);
    }
    return trail;
}

struct trail trail_of_view(const struct view *view)
{
    struct trail trail = trail_of_route(view_rules(view), NULL, 0);
    for (int i = 0; i < view_move_count(view); i++) {
        extend(&trail, view_move(view, i).direction);
    }
    return trail;
}

void trail_free(struct trail *trail)
{
    free(trail->exits);
    *trail = (struct trail){0};
}

static unsigned exits_of(const struct trail *trail, struct position position)
{
    bool inside = position_is_within(position, trail->width, trail->height);
    return inside ? trail->exits[position.y * trail->width + position.x] : 0;
}

bool trail_leaves(const struct trail *trail, struct position position, enum direction direction)
{
    return (exits_of(trail, position) & 1U << direction) != 0;
}

bool trail_touches(const struct trail *trail, struct position position)
{
    return exits_of(trail, position) != 0 || position_distance(position, trail->end) == 0;
}
