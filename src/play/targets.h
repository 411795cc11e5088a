/* The sites and clues of a fair hunt: their labels, which are left, and how each move stands up. */
#pragma once

#include "bots/plan.h"

/* How a move of a fair hunt stands up, going by what was known when it was made. */
struct verdict_on_move {
    struct advice advice; /* what a hint would have said */
    bool sure;            /* even its worst outcome would have left the win sure */
};

struct targets {
    const struct view *view;
    struct knowledge *knowledge;
    struct par *par;
    struct verdict_on_move *verdicts; /* one for each move */
    size_t verdict_capacity;
};

/* In any other world there are none. End them with targets_free(). */
struct targets targets_of(struct knowledge *knowledge);
void targets_free(struct targets *targets);

/* These are NULL and 0 unless the hunt is fair. */
const struct par *targets_par(struct targets *targets);
unsigned targets_sites(struct targets *targets);

/* Whether a target is a site that is left, or a clue that would tell those apart. */
bool targets_is_worth_a_visit(struct targets *targets, int target);

/* The energy that it takes from a cell to get beside a site, or to read a clue. With no way there,
 * it is at least WAYS_NONE. */
int targets_cost(const struct par *par, int target, int cell);

/* Whether a fair hunt is lost already, since no site that is left can be reached alive. */
bool targets_are_out_of_reach(struct targets *targets);

/* Call this before each step. */
void targets_judge_step(struct targets *targets, enum direction direction);

/* The last move before which the win was sure, and the first that put it at risk; or else 0. */
int targets_last_sure(const struct targets *targets);
int targets_first_slip(const struct targets *targets);

/* Whether a fair hunt's every move, the last one too, left nothing to luck. */
bool targets_is_flawless(const struct targets *targets);

/* A site has a letter, never that of a step, and a clue has a number. */
struct label {
    char text[12];
};
struct label targets_label(const struct par *par, int target);

/* The target with a label, in either case, or on a cell; or else -1. */
int targets_find_label(struct targets *targets, const char *label);
int targets_find_cell(struct targets *targets, int cell);
