/* Ice: a visit carries the player on, in the direction of travel. */
#include "lands/registry.h"

struct sight ice_visit(const struct land *land, struct player *player)
{
    struct sight sight = plain_visit(land, player);
    sight.carry = LAND_CARRY_ONWARD;
    return sight;
}
