/* Working out a hint: the solver's in a puzzle, and otherwise the scout's. */
#pragma once

#include "bots/plan.h"
#include "knowledge/proof.h"

struct hint {
    struct advice advice;
    int moves_left;       /* on a shortest route, if the advice is the solver's */
    bool none;            /* there is no advice, since a puzzle is too hard for the solver */
    bool lost;            /* it is proved that the game can no longer be won; and if so, */
    enum answer at_start; /* whether it ever could be, */
    int take_back;        /* how many undos lead back to where it could be, or else 0, */
    bool fewer_may_do;    /* and whether the search gave up before it could rule out fewer */
    const struct proof
        *proof; /* in a hunt by logic, which has none of the above but `none` and `take_back` */
};

/* The knowledge is of a game on `map` that is still in play. */
struct hint hint_give(const struct map *map, struct knowledge *knowledge, bool puzzle);
