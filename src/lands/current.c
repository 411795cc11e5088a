/* A current: a visit carries the player in the land's own direction. */
#include "lands/registry.h"

struct sight current_visit(const struct land *land, struct player *player)
{
    struct sight sight = plain_visit(land, player);
    sight.carry = (uint8_t)(LAND_CARRY_TOWARDS + (int)land->direction);
    return sight;
}
