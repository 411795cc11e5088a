/* What up to three counts allow when they are taken together, given the sets as they stand. */
#pragma once

#include "knowledge/facts.h"

/* Room to work in. Zero it, and end it with joint_free(). */
struct joint {
    /* The result: each cell of the counts, and the lands that they allow it. */
    struct joint_cell {
        int cell;
        uint64_t allowed;
        uint8_t counts; /* a bit for each of the counts that it lies in */
        uint8_t ways;   /* a bit for each way in which it can add to their sums */
    } cells[WORLD_MAX_PUZZLE_CELLS];
    int cell_count;
    int64_t effort; /* all the work that was ever done here */

    int *slots; /* for each cell of the map, 1 + its index in `cells`, or 0 */
    uint64_t *sums;
    size_t sum_capacity;
};

void joint_free(struct joint *joint);

/* The facts must be of a map that is small enough for a hunt by logic. */
void joint_work_out(struct joint *joint, const struct facts *facts, const struct count *counts,
                    int depth);
