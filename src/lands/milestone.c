/* A milestone: a visit tells the steps to the nearest treasure. */
#include "lands/registry.h"

struct sight milestone_visit(const struct land *land, struct player *player)
{
    struct sight sight = plain_visit(land, player);
    sight.distance = true;
    return sight;
}
