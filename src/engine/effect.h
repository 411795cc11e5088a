/* What a visit to a land does, found out once by trying it. */
#pragma once

#include "treasure/world.h"

struct effect {
    int gain; /* when no limit gets in the way */
    struct sight sight;
    bool plain; /* those two are all that it ever does, so its type need not be asked again */
};

struct effect effect_of(const struct land *land);
