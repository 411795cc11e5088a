/* A step, and the reason for it. */
#pragma once

#include "treasure/geometry.h"

enum reason {
    REASON_TREASURE,
    REASON_ENERGY,
    REASON_LOOKOUT,
    REASON_SIGNPOST,
    REASON_BEARING,
    REASON_EXPLORE,
    REASON_FETCH,
    REASON_RISK,
    REASON_SURE, /* these two are for a fair hunt, and come with a target */
    REASON_HOPE,
    REASON_LAST_RESORT,
    REASON_DOOMED /* every step is fatal */
};

struct advice {
    enum direction direction;
    enum reason reason;
    int target;
};
