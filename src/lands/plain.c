/* Plain ground: it looks as the world file says, and a visit changes the energy. */
#include "lands/registry.h"

#include "treasure/player.h"

const char *plain_describe(const struct land *land)
{
    return land->description;
}

struct sight plain_visit(const struct land *land, struct player *player)
{
    player_add_energy(player, land->energy);
    return (struct sight){0};
}
