/* A lookout: a visit reveals every cell within its radius. */
#include "lands/registry.h"

struct sight lookout_visit(const struct land *land, struct player *player)
{
    struct sight sight = plain_visit(land, player);
    sight.radius = land->radius;
    return sight;
}
