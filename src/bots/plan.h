/* The scout's everyday plan: the best place to go next, over the ground that it knows. */
#pragma once

#include "base/arena.h"
#include "bots/aim.h"
#include "treasure/view.h"

enum reason {
    REASON_TREASURE,
    REASON_ENERGY,
    REASON_LOOKOUT,
    REASON_SIGNPOST,
    REASON_BEARING,
    REASON_EXPLORE,
    REASON_FETCH,
    REASON_RISK,
    REASON_SHORTEST, /* this one is the solver's */
    REASON_SURE,     /* these two are for a fair hunt, and come with a target */
    REASON_HOPE,
    REASON_PROVED, /* and this for a hunt by logic */
    REASON_LAST_RESORT,
    REASON_DOOMED /* every step is fatal */
};

/* A step, and the reason for it. */
struct advice {
    enum direction direction;
    enum reason reason;
    int target;
};

struct plan {
    int score; /* INT_MIN if nothing is worth going to, and INT_MAX for a way that wins */
    struct advice advice;
};

struct planner;

/* It plans on a board that the caller keeps up to date. The board and the leads must outlive it. */
struct planner *planner_create(struct arena *arena, struct board *board, const struct aim *aim);

/* Call the first at the start of a game, and the second for each of its moves. */
void planner_begin(struct planner *planner);
void planner_tread(struct planner *planner, struct move move);

/* It gathers more energy than it can use only if it `may_hoard`, and has nothing else to do. */
struct plan planner_plan(struct planner *planner, bool may_hoard);
