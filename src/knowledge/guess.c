/* Searching for a map with a trap on some cell, by backtracking. */
#include "knowledge/guess.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { BUDGET = 2000000 };

struct search {
    struct facts facts;
    struct position target;
    int stride;
    int64_t budget;
};

int guess_sure_total(const struct knowledge *knowledge, int land)
{
    const struct land *rules = knowledge->map->lands[land];
    bool is_trap = (knowledge->census->traps & grid_bit(land)) != 0;
    return is_trap && !knowledge->census->drawn && rules->weight == 0 ? rules->count : 0;
}

/* Applies the counts until none strikes anything. Returns false if one of them cannot be met. */
static bool settle(struct search *search)
{
    struct facts *facts = &search->facts;
    for (bool struck = true; struck;) {
        struck = false;
        for (int i = 0; i < facts->count_total; i++) {
            struct count *count = &facts->counts[i];
            struct count_tally tally = facts_tally(facts, count);
            search->budget -= count->end - count->first;
            if (tally.sure > count->most || tally.sure + tally.open < count->least) {
                return false;
            }
            count->spent = tally.open == 0;
            struck |= !count->spent && facts_apply(facts, count);
        }
    }
    return true;
}

/* The undecided cell to try next, and the count that it is undecided in. Cells near the target come
 * first, since a contradiction will most likely be there, and the totals come last. */
static const struct count *choose(const struct search *search, int *chosen)
{
    const struct facts *facts = &search->facts;
    const struct count *best = NULL;
    int least = INT_MAX;
    for (int i = 0; i < facts->count_total; i++) {
        const struct count *count = &facts->counts[i];
        for (int member = count->first; !count->spent && member < count->end; member++) {
            int cell = facts->members[member];
            int rank = position_distance(search->target, grid_position(search->stride, cell)) +
                       (count->kind == COUNT_TOTAL ? WORLD_MAX_PUZZLE_CELLS : 0);
            if (rank < least && count_is_undecided(count, facts->may[cell])) {
                best = count;
                *chosen = cell;
                least = rank;
            }
        }
    }
    return best;
}

/* Whether the sets can be narrowed to one map that meets every count. */
static bool can_be_met(struct search *search)
{
    struct facts *facts = &search->facts;
    if (search->budget < 0 || !settle(search)) {
        return false;
    }
    int cell = GRID_NOWHERE;
    const struct count *count = choose(search, &cell);
    if (count == NULL) {
        return true;
    }
    uint64_t *before = memory_allocate(facts->cell_count, sizeof *before);
    memcpy(before, facts->may, facts->cell_count * sizeof *before);
    facts_narrow(facts, cell, count->lands);
    bool met = can_be_met(search);
    if (!met) {
        memcpy(facts->may, before, facts->cell_count * sizeof *before);
        facts_narrow(facts, cell, ~count->lands);
        met = can_be_met(search);
    }
    free(before);
    return met;
}

bool guess_allows_trap(const struct knowledge *knowledge, int cell)
{
    const struct map *map = knowledge->map;
    uint64_t traps = knowledge->facts.may[cell] & knowledge->census->traps;
    if (traps == 0) {
        return false;
    }
    struct search search = {facts_of(map, knowledge->facts.treasures),
                            grid_position(map->stride, cell), map->stride, BUDGET};
    facts_assign(&search.facts, &knowledge->facts);
    facts_add_total(&search.facts, knowledge->facts.treasures, 1);
    for (int land = 0; land < map->world->land_count; land++) {
        if (guess_sure_total(knowledge, land) > 0) {
            facts_add_total(&search.facts, grid_bit(land), guess_sure_total(knowledge, land));
        }
    }
    facts_narrow(&search.facts, cell, traps);
    bool allows = can_be_met(&search);
    facts_free(&search.facts);
    return allows;
}
