/* The scout's everyday plan: the best place to go next, over the ground that it knows. */
#pragma once

#include "bots/advice.h"
#include "bots/leads.h"

struct plan {
    int score; /* INT_MIN if nothing is worth going to, and INT_MAX for a way that wins */
    struct advice advice;
};

struct planner;

struct planner *planner_create(struct view *view, const struct leads *leads);
void planner_destroy(struct planner *planner);

/* Starts a game, and notes each of its moves. */
void planner_begin(struct planner *planner);
void planner_tread(struct planner *planner, struct move move);

/* It gathers energy beyond plenty only if it `may_hoard`, and has nothing else to do. `news`
 * changes with anything that is learnt. */
struct plan planner_plan(struct planner *planner, bool may_hoard, int64_t news);
