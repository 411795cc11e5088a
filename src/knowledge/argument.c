/* Finding the plainest argument for one step of reasoning, by trying what the step can do without.
 */
#include "knowledge/argument.h"

#include <string.h>

bool claim_holds(const struct claim *claim)
{
    joint_work_out(claim->joint, claim->facts, claim->counts, claim->depth);
    bool holds = false;
    for (int i = 0; i < claim->joint->cell_count; i++) {
        struct joint_cell cell = claim->joint->cells[i];
        holds |= cell.cell == claim->cell && (cell.allowed & claim->lands) == 0;
    }
    return holds;
}

bool claim_touches(const struct claim *claim, int cell)
{
    bool touches = false;
    for (int i = 0; i < claim->depth; i++) {
        touches |= facts_has_member(claim->facts, &claim->counts[i], cell);
    }
    return touches;
}

static struct claim with_last(struct claim claim, int index)
{
    struct count count = claim.counts[index];
    claim.counts[index] = claim.counts[claim.depth - 1];
    claim.counts[claim.depth - 1] = count;
    return claim;
}

static struct claim without_needless_counts(struct claim claim)
{
    for (int i = claim.depth - 1; i >= 0 && claim.depth > 1; i--) {
        struct claim fewer = with_last(claim, i);
        fewer.depth--;
        claim = claim_holds(&fewer) ? fewer : claim;
    }
    return claim;
}

/* Whether a claim still holds if its last count has only an upper limit, or only a lower one. */
static bool holds_by_limit(struct claim claim, bool upper)
{
    struct count *last = &claim.counts[claim.depth - 1];
    last->least = upper ? 0 : last->least;
    last->most = upper ? last->most : last->end - last->first;
    return claim_holds(&claim);
}

static bool is_undecided_in(const struct claim *claim, const struct count *count, int cell)
{
    return count_is_undecided(count, claim->facts->may[cell]) &&
           facts_has_member(claim->facts, count, cell);
}

/* Marks the undecided cells that the last count shares with another, and returns how many it does
 * not. */
static int sort_out_cells(struct proof *proof, const struct claim *claim)
{
    const struct count *last = &claim->counts[claim->depth - 1];
    int own = 0;
    for (int member = last->first; member < last->end; member++) {
        int cell = claim->facts->members[member];
        bool is_open = is_undecided_in(claim, last, cell);
        for (int i = 0; i < claim->depth - 1; i++) {
            proof->is_shared[cell] |= is_open && is_undecided_in(claim, &claim->counts[i], cell);
        }
        own += is_open && !proof->is_shared[cell];
    }
    return own;
}

void argument_make(struct proof *proof, struct claim claim)
{
    claim = without_needless_counts(claim);
    int home = 0;
    int homes = 0;
    for (int i = 0; i < claim.depth; i++) {
        /* If the one treasure fills another count, that is told the same way of any of its cells.
         */
        bool fills = claim.counts[i].kind == COUNT_TOTAL && claim.depth == 2 &&
                     (claim.lands & ~claim.facts->treasures & claim.counts[1 - i].lands) != 0;
        bool is_home = !fills && is_undecided_in(&claim, &claim.counts[i], claim.cell);
        home = is_home ? i : home;
        homes += is_home;
    }
    claim = with_last(claim, home);
    const struct count *last = &claim.counts[claim.depth - 1];
    struct count_tally tally = facts_tally(claim.facts, last);
    bool alone = homes == 1;
    int own = sort_out_cells(proof, &claim);
    proof->argument = ARGUMENT_CLASH;
    if (alone && holds_by_limit(claim, true)) {
        proof->argument = claim.depth == 1 ? ARGUMENT_FULL : ARGUMENT_FILLED;
        proof->wanted = last->most - tally.sure;
    } else if (alone && holds_by_limit(claim, false)) {
        proof->argument = claim.depth == 1 ? ARGUMENT_NEEDY : ARGUMENT_STARVED;
        proof->wanted = last->least - tally.sure;
        proof->shared = proof->wanted - own;
    }
    memcpy(proof->counts, claim.counts, sizeof claim.counts);
    proof->depth = claim.depth;
}
