/* What a few counts allow together, by dynamic programming.
 *
 * Each land of a cell adds 0 or 1 to the sum of each count. That is a *way*, written as a bit for
 * each count. Going forwards through the cells gives the sums that can be reached before each, and
 * going backwards gives those from which the counts can still be met. A way is allowed just if it
 * leads from one of the first to one of the second.
 *
 * A set of sums is a table of words. The second and third counts' sums choose a word, and the first
 * count's sum is a bit in it. */
#include "knowledge/joint.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum { WAYS = 1 << WORLD_MAX_DEPTH, KINDS = 1 << WAYS, LARGEST_SUM = 62, MOST_WORDS = 1 << 18 };

struct problem {
    uint64_t lands[WAYS]; /* the lands that add each way, in a cell that lies in every count */
    int least[WORLD_MAX_DEPTH]; /* what the undecided cells must add up to */
    int most[WORLD_MAX_DEPTH];
    uint8_t layers[WORLD_MAX_PUZZLE_CELLS]; /* the ways of each of those cells */
    int layer_count;
    uint8_t allowed[KINDS]; /* Cells that have the same ways are alike, and share their answer. */
};

void joint_free(struct joint *joint)
{
    free(joint->slots);
    free(joint->sums);
}

static void list_cells(struct joint *joint, const struct facts *facts, const struct count *counts,
                       int depth)
{
    if (joint->slots == NULL) {
        joint->slots = memory_allocate(facts->cell_count, sizeof *joint->slots);
    }
    joint->cell_count = 0;
    for (int i = 0; i < depth; i++) {
        for (int member = counts[i].first; member < counts[i].end; member++) {
            int cell = facts->members[member];
            if (joint->slots[cell] == 0) {
                joint->cells[joint->cell_count] =
                    (struct joint_cell){cell, .allowed = facts->may[cell]};
                joint->slots[cell] = ++joint->cell_count;
            }
            joint->cells[joint->slots[cell] - 1].counts |= (uint8_t)(1 << i);
        }
    }
    for (int i = 0; i < joint->cell_count; i++) {
        joint->slots[joint->cells[i].cell] = 0;
    }
}

static bool is_single(unsigned ways)
{
    return (ways & (ways - 1)) == 0;
}

/* Finds each cell's ways. What a cell adds in all of them is taken off the counts at once. */
static void find_ways(struct joint *joint, struct problem *problem, int depth)
{
    int room[WORLD_MAX_DEPTH] = {0};
    for (int i = 0; i < joint->cell_count; i++) {
        struct joint_cell *cell = &joint->cells[i];
        unsigned touched = 0;
        for (unsigned way = 0; way < 1U << depth; way++) {
            if ((cell->allowed & problem->lands[way]) != 0) {
                cell->ways |= (uint8_t)(1U << (way & cell->counts));
                touched |= way & cell->counts;
            }
        }
        for (int count = 0; touched != 0 && count < depth; count++) {
            int adds = (int)(touched >> count & 1);
            int sure = is_single(cell->ways) ? adds : 0;
            problem->least[count] -= sure;
            problem->most[count] -= sure;
            room[count] += adds - sure;
        }
    }
    for (int count = 0; count < depth; count++) {
        problem->least[count] = number_max(problem->least[count], 0);
        problem->most[count] = number_min(problem->most[count], room[count]);
    }
}

/* Of cells that are alike, one more than the counts could ever use will do for them all. */
static void choose_layers(const struct joint *joint, struct problem *problem)
{
    uint8_t copies[KINDS] = {0};
    for (int i = 0; i < joint->cell_count; i++) {
        const struct joint_cell *cell = &joint->cells[i];
        int enough = 1;
        for (int count = 0; count < WORLD_MAX_DEPTH; count++) {
            enough += (cell->counts >> count & 1) * problem->most[count];
        }
        if (!is_single(cell->ways) && copies[cell->ways] < enough) {
            copies[cell->ways]++;
            problem->layers[problem->layer_count++] = cell->ways;
        }
    }
}

/* Adds to `after` the sums that one way leads to from those of `before`. */
static void go_forwards(const struct problem *problem, int way, const uint64_t *before,
                        uint64_t *after)
{
    int width = problem->most[2] + 1;
    int shift = (way >> 1 & 1) * width + (way >> 2);
    for (int second = 0; second + (way >> 1 & 1) <= problem->most[1]; second++) {
        for (int word = second * width; word + (way >> 2) < (second + 1) * width; word++) {
            after[word + shift] |= before[word] << (way & 1);
        }
    }
}

/* Adds to `before` the sums from which one way leads to those of `after`. Returns whether any of
 * them is among the `reached`. */
static bool go_backwards(const struct problem *problem, int way, const uint64_t *reached,
                         uint64_t *before, const uint64_t *after)
{
    int width = problem->most[2] + 1;
    int shift = (way >> 1 & 1) * width + (way >> 2);
    uint64_t met = 0;
    for (int second = 0; second + (way >> 1 & 1) <= problem->most[1]; second++) {
        for (int word = second * width; word + (way >> 2) < (second + 1) * width; word++) {
            uint64_t sums = after[word + shift] >> (way & 1);
            before[word] |= sums;
            met |= sums & reached[word];
        }
    }
    return met != 0;
}

static void find_allowed_ways(struct joint *joint, struct problem *problem, size_t words)
{
    size_t layers = (size_t)problem->layer_count + 1;
    joint->sums =
        memory_grow(joint->sums, &joint->sum_capacity, 2 * layers * words, sizeof(uint64_t));
    memset(joint->sums, 0, 2 * layers * words * sizeof(uint64_t));
    uint64_t *reached = joint->sums;
    uint64_t *wanted = &joint->sums[(2 * layers - 1) * words];
    reached[0] = 1;
    for (int layer = 0; layer < problem->layer_count; layer++, reached += words) {
        for (int way = 0; problem->layers[layer] >> way != 0; way++) {
            if ((problem->layers[layer] >> way & 1) != 0) {
                go_forwards(problem, way, reached, reached + words);
            }
        }
    }
    for (int second = problem->least[1]; second <= problem->most[1]; second++) {
        for (int third = problem->least[2]; third <= problem->most[2]; third++) {
            wanted[second * (problem->most[2] + 1) + third] =
                (UINT64_C(2) << problem->most[0]) - (UINT64_C(1) << problem->least[0]);
        }
    }
    for (int layer = problem->layer_count - 1; layer >= 0; layer--, wanted -= words) {
        uint8_t ways = problem->layers[layer];
        reached -= words;
        for (int way = 0; ways >> way != 0; way++) {
            if ((ways >> way & 1) != 0 &&
                go_backwards(problem, way, reached, wanted - words, wanted)) {
                problem->allowed[ways] |= (uint8_t)(1 << way);
            }
        }
    }
    joint->effort += (int64_t)(layers * words);
}

void joint_work_out(struct joint *joint, const struct facts *facts, const struct count *counts,
                    int depth)
{
    struct problem problem = {.lands = {UINT64_MAX}};
    for (int count = 0; count < depth; count++) {
        for (int way = 0; way < 1 << count; way++) {
            problem.lands[way | 1 << count] = problem.lands[way] & counts[count].lands;
            problem.lands[way] &= ~counts[count].lands;
        }
        problem.least[count] = counts[count].least;
        problem.most[count] = counts[count].most;
    }
    list_cells(joint, facts, counts, depth);
    find_ways(joint, &problem, depth);
    joint->effort += 4 * (int64_t)joint->cell_count;

    /* Nothing is struck by counts that are too large to work out, or that cannot be met at all. */
    for (int count = 0; count < depth; count++) {
        if (problem.least[count] > problem.most[count] || problem.most[count] > LARGEST_SUM) {
            return;
        }
    }
    choose_layers(joint, &problem);
    int words = (problem.most[1] + 1) * (problem.most[2] + 1);
    if (words * problem.layer_count > MOST_WORDS) {
        return;
    }
    find_allowed_ways(joint, &problem, (size_t)words);
    for (int i = 0; i < joint->cell_count; i++) {
        struct joint_cell *cell = &joint->cells[i];
        unsigned struck =
            is_single(cell->ways) ? 0 : cell->ways & ~(unsigned)problem.allowed[cell->ways];
        for (unsigned way = 0; struck != 0 && way < 1U << depth; way++) {
            cell->allowed &=
                (struck >> (way & cell->counts) & 1) != 0 ? ~problem.lands[way] : UINT64_MAX;
        }
    }
}
