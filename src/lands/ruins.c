/* Ruins: a visit finds the treasure. */
#include "lands/registry.h"

#include "treasure/player.h"

struct sight ruins_visit(const struct land *land, struct player *player)
{
    player_find_treasure(player);
    return plain_visit(land, player);
}
