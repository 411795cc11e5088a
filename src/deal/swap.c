/* Swapping two cells of a map at random. */
#include "deal/swap.h"

#include "deal/scatter.h"

/* Any cell but the start. */
static struct position pick(const struct world *world, struct random *random)
{
    int index = random_below(random, world->width * world->height - 1);
    index += index >= world->start.y * world->width + world->start.x;
    return (struct position){index % world->width, index / world->width};
}

/* Whether the ground and the thing of one cell would both be within their distances on another. */
static bool may_move(const struct map *map, struct position from, struct position to)
{
    const struct land *thing = map_thing_at(map, from);
    return scatter_allows(map, map_land_at(map, from), to) &&
           (thing == NULL || scatter_allows(map, thing, to));
}

/* Returns false if the two cells were alike, so that nothing has changed. */
static bool exchange(struct map *map, struct position a, struct position b)
{
    const struct land *ground = map_land_at(map, a);
    const struct land *thing = map_thing_at(map, a);
    map_set_land(map, a, map_land_at(map, b));
    map_set_thing(map, a, map_thing_at(map, b));
    map_set_land(map, b, ground);
    map_set_thing(map, b, thing);
    return map_land_at(map, a) != ground || map_thing_at(map, a) != thing;
}

bool swap_at_random(struct map *map, struct random *random, struct swap *swap)
{
    swap->a = pick(map->world, random);
    swap->b = pick(map->world, random);
    return may_move(map, swap->a, swap->b) && may_move(map, swap->b, swap->a) &&
           exchange(map, swap->a, swap->b);
}

void swap_back(struct map *map, struct swap swap)
{
    exchange(map, swap.a, swap.b);
}
