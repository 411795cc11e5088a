/* What can be told of a world before any map is dealt. */
#include "treasure/world.h"

#include <stddef.h>

#include "engine/census.h"
#include "engine/rules.h"

static bool can_start(const struct world *world)
{
    if (world->start_land != NULL) {
        return rules_may_start_on(world->start_land);
    }
    if (world->layout != NULL) {
        return rules_may_start_on(
            &world->lands[world->layout[world->start.y * world->width + world->start.x]]);
    }
    for (int i = 0; i < world->land_count; i++) {
        if (world->lands[i].weight > 0 && rules_may_start_on(&world->lands[i])) {
            return true;
        }
    }
    return false;
}

enum world_fault world_check(const struct world *world)
{
    struct census census = census_take(world);
    if (world->layout == NULL && census.total_weight == 0) {
        return WORLD_NO_WEIGHTS;
    }
    if (!can_start(world)) {
        return WORLD_BAD_START;
    }
    if (census.most_treasures == 0 && world->win == NULL) {
        return WORLD_NO_TREASURE;
    }
    if (census.things != 0 && world->width * world->height > WORLD_MAX_CELLS_WITH_THINGS) {
        return WORLD_TOO_LARGE;
    }
    /* The start cell takes no counted land, and a map of one cell has no room for treasure. */
    int room = world->width * world->height - 1;
    return room == 0 || census.total_count > room ? WORLD_OVERCROWDED : WORLD_SOUND;
}
