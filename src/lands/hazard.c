/* A hazard: a visit is like any other, but its type kills. */
#include "lands/registry.h"

struct sight hazard_visit(const struct land *land, struct player *player)
{
    return plain_visit(land, player);
}
