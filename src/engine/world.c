/* What can be told of a world before any map is dealt. */
#include "treasure/world.h"

#include <stddef.h>

#include "engine/census.h"
#include "engine/rules.h"

static int start_index(const struct world *world)
{
    return world->start.y * world->width + world->start.x;
}

/* Notes a land and everything that it can turn into. */
static void note_land(struct census *census, const struct world *world, const struct land *land)
{
    for (; land != NULL && !census->appears[land - world->lands]; land = land->becomes) {
        census->appears[land - world->lands] = true;
        census->has_treasure |= land->type->wins;
        census->changes |= land->becomes != NULL;
    }
}

struct census census_take(const struct world *world)
{
    struct census census = {0};
    note_land(&census, world, world->start_land);
    if (world->layout != NULL) {
        for (int i = 0; i < world->width * world->height; i++) {
            if (i != start_index(world) || world->start_land == NULL) {
                note_land(&census, world, &world->lands[world->layout[i]]);
            }
        }
        return census;
    }
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        census.total_weight += land->weight;
        census.total_count += land->count;
        if (land->weight > 0 || land->count > 0) {
            note_land(&census, world, land);
        }
    }
    return census;
}

static bool can_start(const struct world *world)
{
    if (world->start_land != NULL) {
        return rules_may_start_on(world->start_land);
    }
    if (world->layout != NULL) {
        return rules_may_start_on(&world->lands[world->layout[start_index(world)]]);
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
    if (!census.has_treasure) {
        return WORLD_NO_TREASURE;
    }
    /* The start cell takes no counted land, and a map of one cell has no room for treasure. */
    int room = world->width * world->height - 1;
    return room == 0 || census.total_count > room ? WORLD_OVERCROWDED : WORLD_SOUND;
}
