/* A portal: a visit puts the player on the next cell of the land that it leads to. */
#include "lands/registry.h"

struct sight portal_visit(const struct land *land, struct player *player)
{
    struct sight sight = plain_visit(land, player);
    sight.carry = LAND_CARRY_JUMP;
    return sight;
}
