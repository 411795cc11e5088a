/* A route, laid over the map for drawing. */
#include "ui/trail.h"

#include <stdlib.h>

#include "base/memory.h"

enum { TOUCHED = 1 << DIRECTION_COUNT };

static void extend(struct trail *trail, struct position to, bool jumped)
{
    for (enum direction way = 0; !jumped && way <= DIRECTION_EAST; way++) {
        if (position_distance(position_step(trail->end, way), to) == 0) {
            trail->exits[trail->end.y * trail->width + trail->end.x] |= (uint8_t)(1U << way);
        }
    }
    trail->exits[to.y * trail->width + to.x] |= TOUCHED;
    trail->end = to;
}

struct trail trail_of_view(const struct view *view)
{
    const struct world *world = view_rules(view);
    struct trail trail = {world->width, world->height, world->start, view_move_count(view),
                          memory_allocate((size_t)world->width, (size_t)world->height)};
    extend(&trail, world->start, true);
    for (int i = 0; i < trail.length; i++) {
        struct move move = view_move(view, i);
        for (int visit = 0; visit < move.visit_count; visit++) {
            extend(&trail, view_move_visit(view, i, visit).position, false);
        }
        extend(&trail, move.position, true);
    }
    return trail;
}

struct trail trail_of_route(const struct map *map, struct route route)
{
    struct game *game = game_create(map);
    for (int i = 0; i < route.length; i++) {
        game_step(game, route.steps[i]);
    }
    struct trail trail = trail_of_view(game_view(game));
    game_destroy(game);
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
    return exits_of(trail, position) != 0;
}
