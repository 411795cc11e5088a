/* The built-in land types: a function for each behaviour, and a row of the registry for each. */
#include "lands/types.h"

#include <stdlib.h>

#include "treasure/player.h"

/* A land looks as the world file says. */
static const char *describe(const struct land *land)
{
    return land->description;
}

/* On plain ground a visit changes the energy. Every other type does this too. */
static struct sight plain_visit(const struct land *land, struct player *player)
{
    player_add_energy(player, land->energy);
    return (struct sight){0};
}

static struct sight ruins_visit(const struct land *land, struct player *player)
{
    player_find_treasure(player);
    return plain_visit(land, player);
}

/* A lookout reveals every cell within its radius. */
static struct sight lookout_visit(const struct land *land, struct player *player)
{
    plain_visit(land, player);
    return (struct sight){.radius = land->radius};
}

/* A signpost gives the bearing of the nearest treasure. */
static struct sight signpost_visit(const struct land *land, struct player *player)
{
    plain_visit(land, player);
    return (struct sight){.bearing = true};
}

/* A milestone tells the steps to the nearest treasure. */
static struct sight milestone_visit(const struct land *land, struct player *player)
{
    plain_visit(land, player);
    return (struct sight){.distance = true};
}

/* Ice carries the player on, in the direction of travel. */
static struct sight ice_visit(const struct land *land, struct player *player)
{
    plain_visit(land, player);
    return (struct sight){.carry = LAND_CARRY_ONWARD};
}

/* A current carries the player in the land's own direction. */
static struct sight current_visit(const struct land *land, struct player *player)
{
    plain_visit(land, player);
    return (struct sight){.carry = (uint8_t)(LAND_CARRY_TOWARDS + (int)land->direction)};
}

/* A portal puts the player on the next cell of the land that it leads to. */
static struct sight portal_visit(const struct land *land, struct player *player)
{
    plain_visit(land, player);
    return (struct sight){.carry = LAND_CARRY_JUMP};
}

static bool is_in_area(unsigned area, int east, int south)
{
    return ((area & LAND_AREA_AROUND) != 0 && abs(east) <= 1 && abs(south) <= 1) ||
           ((area & LAND_AREA_BESIDE) != 0 && abs(east) + abs(south) == 1) ||
           ((area & LAND_AREA_ROW) != 0 && south == 0) ||
           ((area & LAND_AREA_COLUMN) != 0 && east == 0);
}

/* A counter counts the cells of its area, but for the centre. Only its own row reaches further to
 * either side than one cell. */
static int counter_area(const struct land *land, struct position center, int width, int height,
                        struct position *cells)
{
    int rows = (land->area & LAND_AREA_COLUMN) != 0 ? height : 1;
    int count = 0;
    for (int south = -rows; south <= rows; south++) {
        int columns = south == 0 && (land->area & LAND_AREA_ROW) != 0 ? width : 1;
        for (int east = -columns; east <= columns; east++) {
            struct position at = {center.x + east, center.y + south};
            if ((east != 0 || south != 0) && is_in_area(land->area, east, south) &&
                position_is_within(at, width, height)) {
                cells[count++] = at;
            }
        }
    }
    return count;
}

const struct land_type registry_builtin[] = {
    {"plain", describe, plain_visit, .fixed = true},
    {"forest", describe, plain_visit, .fixed = true},
    {"desert", describe, plain_visit, .fixed = true},
    {"orchard", describe, plain_visit, .fixed = true},
    {"lake", describe, plain_visit, .fixed = true},
    {"ruins", describe, ruins_visit, .fixed = true, .wins = true},
    {"barrier", describe, plain_visit, .fixed = true, .blocks = true},
    {"lookout", describe, lookout_visit, .fixed = true, .has_radius = true},
    {"signpost", describe, signpost_visit, .fixed = true},
    {"hazard", describe, plain_visit, .fixed = true, .kills = true},
    {"milestone", describe, milestone_visit, .fixed = true},
    {"ice", describe, ice_visit, .fixed = true},
    {"current", describe, current_visit, .fixed = true, .has_direction = true},
    {"portal", describe, portal_visit, .fixed = true, .has_destination = true},
    {"counter", describe, plain_visit, .fixed = true, .area = counter_area},
    {.name = NULL},
};
