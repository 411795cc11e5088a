/* A signpost: a visit gives the bearing of the nearest treasure. */
#include "lands/registry.h"

struct sight signpost_visit(const struct land *land, struct player *player)
{
    struct sight sight = plain_visit(land, player);
    sight.bearing = true;
    return sight;
}
