/* What can be said of a land before it is visited. The legend prints this, and searches use it to
 * choose their method and their order. No move is ever made from it: a move calls the vtable. */
#pragma once

#include "treasure/world.h"

struct effect {
    int gain;           /* the change of energy; if that varies, the land's own `energy` */
    struct sight sight; /* what a visit shows; if that varies, nothing */
    bool varies;        /* the type does not say `fixed`, so a visit may do anything */
    bool locates;       /* a visit is sure to tell something of where the treasure is */
    bool carries;       /* a visit may carry the player to another cell */
    bool energy_only;   /* a visit always changes the energy by `gain`, and perhaps wins */
};

struct effect effect_of(const struct world *world, const struct land *land);
