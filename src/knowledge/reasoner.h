/* The reasoner of a hunt by logic. A step of depth d takes any d counts, and strikes from each
 * cell's set what those cannot allow. */
#pragma once

#include "knowledge/joint.h"

/* A map of so few cells has no more than this with its border, however narrow it is. */
enum {
    REASONER_CELLS = 3 * (WORLD_MAX_PUZZLE_CELLS + 2),
    REASONER_WORDS = (REASONER_CELLS + 63) / 64
};

/* What one step struck from one cell. */
struct strike {
    int cell;
    uint64_t before;
    uint64_t after;
    int step_began; /* the index of the step's first strike */
    int counts[WORLD_MAX_DEPTH];
    int depth;
};

/* What the reasoner notes of a count, so as to take no step that cannot strike anything. */
struct watch {
    uint64_t undecided[REASONER_WORDS]; /* a bit for each cell that may add to it, or may not */
    uint64_t sum; /* of its cells' sets, which changes when any of them does */
    int changed;  /* the pass in which that was last seen to change */
};

/* The cells that can be walked to through cells that are known to hold no trap, nearest first. */
struct safe_ground {
    int cells[WORLD_MAX_PUZZLE_CELLS];
    int count;
    int from[REASONER_CELLS]; /* for each cell of the map, the one before it on the way, or 0 */
};

struct reasoner {
    struct facts facts;
    uint64_t traps;
    uint64_t goals; /* the lands that are worth a visit; with fog or warnings, any is */
    struct safe_ground ground;
    struct joint joint;
    int64_t budget; /* It gives up when the joint's effort comes to this. */

    struct watch *watches;
    size_t watch_capacity;
    int watched;
    int passes;
    int finished[WORLD_MAX_DEPTH +
                 1]; /* the last pass of each depth that went through to its end */

    uint64_t *traced; /* If it keeps a trace, these are the sets as the trace leaves them. */
    struct strike *trace;
    size_t trace_capacity;
    int trace_length;
};

/* It begins with no facts. Free it with reasoner_destroy(). */
struct reasoner *reasoner_create(const struct map *map, const struct census *census);
void reasoner_destroy(struct reasoner *reasoner);

/* Call this once its facts have their first sets. It adds that there is one treasure, and allows
 * the usual budget. */
void reasoner_begin(struct reasoner *reasoner);

/* From now on each strike is added to the trace. */
void reasoner_keep_trace(struct reasoner *reasoner);

/* Takes steps of up to some depth, until none strikes anything. */
void reasoner_deduce(struct reasoner *reasoner, int depth);

/* Finds its safe ground. `shown` has the barriers and the fog, and `may` a set for each cell. */
void reasoner_reach(struct reasoner *reasoner, const struct map *shown, const uint64_t *may,
                    int start);
