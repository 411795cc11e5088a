/* The built-in motions: a function for each way of moving, and a row of the table for each. */
#include "lands/motions.h"

#include <stddef.h>

/* The way that leads so far east, or so far south, as a set. It is empty for no distance. */
static unsigned way_east(int east)
{
    return east == 0 ? 0 : 1U << (east > 0 ? DIRECTION_EAST : DIRECTION_WEST);
}

static unsigned way_south(int south)
{
    return south == 0 ? 0 : 1U << (south > 0 ? DIRECTION_SOUTH : DIRECTION_NORTH);
}

static unsigned march(const struct land *land, struct outlook outlook)
{
    return outlook.free_ways & 1U << land->direction;
}

/* A chaser tries east or west first, and never goes round anything, so it can be cornered. */
static unsigned chase(const struct land *land, struct outlook outlook)
{
    (void)land;
    unsigned across = outlook.free_ways & way_east(outlook.east);
    return across != 0 ? across : outlook.free_ways & way_south(outlook.south);
}

/* To flee is to chase the player's mirror image. */
static unsigned flee(const struct land *land, struct outlook outlook)
{
    return chase(land, (struct outlook){-outlook.east, -outlook.south, outlook.free_ways});
}

static unsigned spread(const struct land *land, struct outlook outlook)
{
    (void)land;
    return outlook.free_ways;
}

const struct land_motion registry_motions[] = {
    {"still", .choose = NULL},
    {"pushed", .choose = NULL, .pushed = true},
    {"march", .choose = march, .has_direction = true},
    {"chase", .choose = chase},
    {"flee", .choose = flee},
    {"spread", .choose = spread, .copies = true},
    {.name = NULL},
};
