/* Taking steps of reasoning, the shallowest first. */
#include "knowledge/reasoner.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { BUDGET = 40000000 };

struct reasoner *reasoner_create(const struct map *map, const struct census *census)
{
    struct reasoner *reasoner = memory_allocate(1, sizeof *reasoner);
    reasoner->facts = facts_of(map, census->treasures);
    reasoner->traps = census->traps;
    bool any_cell_tells = census->warning != 0 || !map->world->fogless;
    reasoner->goals = any_cell_tells ? UINT64_MAX : census->clues | census->treasures;
    return reasoner;
}

void reasoner_destroy(struct reasoner *reasoner)
{
    facts_free(&reasoner->facts);
    joint_free(&reasoner->joint);
    free(reasoner->watches);
    free(reasoner->traced);
    free(reasoner->trace);
    free(reasoner);
}

void reasoner_begin(struct reasoner *reasoner)
{
    facts_add_total(&reasoner->facts, reasoner->facts.treasures, 1);
    reasoner->budget = reasoner->joint.effort + BUDGET;
    reasoner->watched = 0;
}

void reasoner_keep_trace(struct reasoner *reasoner)
{
    reasoner->traced = memory_allocate(reasoner->facts.cell_count, sizeof(uint64_t));
    memcpy(reasoner->traced, reasoner->facts.may, reasoner->facts.cell_count * sizeof(uint64_t));
}

/* Adds what a step has just struck to the trace, if one is kept. */
static void trace_step(struct reasoner *reasoner, const int *counts, int depth)
{
    struct strike strike = {.step_began = reasoner->trace_length, .depth = depth};
    memcpy(strike.counts, counts, (size_t)depth * sizeof *counts);
    for (int cell = 0; reasoner->traced != NULL && cell < (int)reasoner->facts.cell_count; cell++) {
        if (reasoner->traced[cell] != reasoner->facts.may[cell]) {
            strike.cell = cell;
            strike.before = reasoner->traced[cell];
            strike.after = reasoner->traced[cell] = reasoner->facts.may[cell];
            reasoner->trace = memory_grow(reasoner->trace, &reasoner->trace_capacity,
                                          (size_t)reasoner->trace_length + 1, sizeof strike);
            reasoner->trace[reasoner->trace_length++] = strike;
        }
    }
}

/* Takes the steps of depth 1. Counts of none go first, since they need nothing else to be known. */
static void apply_each_count(struct reasoner *reasoner)
{
    struct facts *facts = &reasoner->facts;
    bool struck = true;
    for (int round = 0; struck; round++) {
        struck = round == 0;
        for (int i = 0; i < facts->count_total; i++) {
            struct count *count = &facts->counts[i];
            if (count->spent || (round == 0 && count->most > 0)) {
                continue;
            }
            reasoner->joint.effort += count->end - count->first;
            if (facts_apply(facts, count)) {
                trace_step(reasoner, &i, 1);
                struck = true;
            }
        }
    }
}

static bool take_step(struct reasoner *reasoner, const int *indexes, int depth)
{
    struct count counts[WORLD_MAX_DEPTH];
    bool changed = false;
    for (int i = 0; i < depth; i++) {
        counts[i] = reasoner->facts.counts[indexes[i]];
        changed |= reasoner->watches[indexes[i]].changed > reasoner->finished[depth];
    }
    if (!changed || reasoner->joint.effort > reasoner->budget) {
        return false;
    }
    bool struck = false;
    joint_work_out(&reasoner->joint, &reasoner->facts, counts, depth);
    for (int i = 0; i < reasoner->joint.cell_count; i++) {
        struct joint_cell cell = reasoner->joint.cells[i];
        struck |= facts_narrow(&reasoner->facts, cell.cell, cell.allowed);
    }
    if (struck) {
        trace_step(reasoner, indexes, depth);
    }
    return struck;
}

/* Brings the watches up to date, as a new pass begins. */
static void watch_counts(struct reasoner *reasoner)
{
    const struct facts *facts = &reasoner->facts;
    reasoner->watches = memory_grow(reasoner->watches, &reasoner->watch_capacity,
                                    (size_t)facts->count_total, sizeof(struct watch));
    reasoner->passes++;
    for (int i = 0; i < facts->count_total; i++) {
        const struct count *count = &facts->counts[i];
        if (count->spent) {
            continue;
        }
        struct watch watch = {.changed = reasoner->passes};
        for (int member = count->first; member < count->end; member++) {
            int cell = facts->members[member];
            uint64_t may = facts->may[cell];
            watch.undecided[cell / 64] |= (uint64_t)count_is_undecided(count, may) << cell % 64;
            watch.sum += may;
        }
        if (i >= reasoner->watched || watch.sum != reasoner->watches[i].sum) {
            reasoner->watches[i] = watch;
        }
    }
    reasoner->watched = facts->count_total;
}

static bool overlap(struct reasoner *reasoner, int one, int other)
{
    uint64_t shared = 0;
    for (size_t word = 0; word * 64 < reasoner->facts.cell_count; word++) {
        shared |= reasoner->watches[one].undecided[word] & reasoner->watches[other].undecided[word];
        reasoner->joint.effort++;
    }
    return shared != 0;
}

/* Tries each way to fill up the `chosen` counts with later ones. Counts can say more together than
 * apart only if they hang together by undecided cells, which takes one link fewer than there are
 * counts. With a trace it stops at the first strike, so that shallower steps can follow that up. */
static bool try_counts(struct reasoner *reasoner, int *chosen, int count, int links, int depth)
{
    if (count == depth || count == WORLD_MAX_DEPTH) {
        return links >= depth - 1 && take_step(reasoner, chosen, depth);
    }
    bool struck = false;
    for (int next = count > 0 ? chosen[count - 1] + 1 : 0;
         next < reasoner->facts.count_total && reasoner->joint.effort <= reasoner->budget &&
         !(struck && reasoner->traced != NULL);
         next++) {
        if (reasoner->facts.counts[next].spent) {
            continue;
        }
        int more = 0;
        for (int i = 0; i < count; i++) {
            more += overlap(reasoner, chosen[i], next);
        }
        chosen[count] = next;
        struck |= try_counts(reasoner, chosen, count + 1, links + more, depth);
    }
    return struck;
}

void reasoner_deduce(struct reasoner *reasoner, int depth)
{
    apply_each_count(reasoner);
    for (int tried = 2; tried <= depth; tried++) {
        int chosen[WORLD_MAX_DEPTH];
        watch_counts(reasoner);
        bool struck = try_counts(reasoner, chosen, 0, 0, tried);
        if (!struck || reasoner->traced == NULL) {
            reasoner->finished[tried] = reasoner->passes;
        }
        if (struck) {
            apply_each_count(reasoner);
            tried = 1;
        }
    }
}

void reasoner_reach(struct reasoner *reasoner, const struct map *shown, const uint64_t *may,
                    int start)
{
    struct safe_ground *ground = &reasoner->ground;
    memset(ground->from, 0, shown->cell_count * sizeof *ground->from);
    ground->cells[0] = ground->from[start] = start;
    ground->count = 1;
    for (int i = 0; i < ground->count; i++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            int next = ground->cells[i] + shown->offsets[way];
            if (ground->from[next] == 0 && shown->open[shown->cells[next]] &&
                (may[next] & reasoner->traps) == 0) {
                ground->from[next] = ground->cells[i];
                ground->cells[ground->count++] = next;
            }
        }
    }
}
