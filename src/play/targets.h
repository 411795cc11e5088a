/* The arithmetic that a hunt does for the player, from what they have been shown and no more. */
#pragma once

#include "bots/plan.h"

/* How a move of a fair hunt stands up, going by what was known when it was made. */
struct verdict_on_move {
    struct advice advice; /* what a hint would have said */
    bool sure;            /* even its worst outcome would have left the win sure */
};

/* Set `view`, and zero the rest. Nothing is worked out until it is asked for. */
struct targets {
    const struct view *view;
    struct arena arena;
    bool fresh; /* clear this when the game changes */
    struct whereabouts where;
    struct par *par;
    struct verdict_on_move *verdicts; /* one for each move, in a fair hunt */
    size_t verdict_capacity;
};

void targets_free(struct targets *targets);

const struct whereabouts *targets_whereabouts(struct targets *targets);

/* These are NULL and 0 unless the hunt is fair. */
const struct par *targets_par(struct targets *targets);
unsigned targets_sites(struct targets *targets);

/* Whether a target is a site that is left, or a clue that would tell those apart. */
bool targets_is_worth_a_visit(struct targets *targets, int target);

/* Call this before each step. */
void targets_judge_step(struct targets *targets, enum direction direction);

/* The last move before which the win was sure, and the first that put it at risk; or else 0. */
int targets_last_sure(const struct targets *targets);
int targets_first_slip(const struct targets *targets);

/* Whether a fair hunt's every move, the last one too, left nothing to luck. */
bool targets_is_flawless(const struct targets *targets);

/* Whether a step's preview is a loss only if the treasure is not hidden there. */
bool targets_may_win(struct targets *targets, enum direction direction);

/* Whether the warnings prove that the cell next door hides a hazard. */
bool targets_hides_hazard(const struct targets *targets, enum direction direction);

/* Whether a move is sure to lose the game, going by its preview and by the warnings. */
bool targets_is_fatal(struct targets *targets, enum direction direction);

/* A site has a letter, never that of a step, and a clue has a number. */
struct label {
    char text[12];
};
struct label targets_label(const struct par *par, int target);

/* The target with a label, in either case, or on a cell; or else -1. */
int targets_find_label(struct targets *targets, const char *label);
int targets_find_cell(struct targets *targets, int cell);
