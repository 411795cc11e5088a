/* What a visit to a land does, found out once by trying it. */
#pragma once

#include "treasure/world.h"

struct effect {
    int gain; /* when no limit gets in the way; or if it varies, at the start of a game */
    struct sight sight;
    bool varies;  /* the change of energy is not always the same */
    bool carries; /* at times, at least */
    bool trades;  /* it gives, takes or needs an item */
    bool simple;  /* none of those three, and it does not kill */
    bool plain;   /* the gain and the sight are all that it does, so its type is not asked */
};

struct effect effect_of(const struct world *world, const struct land *land);
