/* Picking a proof out of the reasoner's trace. */
#include "knowledge/proof.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "knowledge/argument.h"

struct prover {
    const struct knowledge *knowledge;
    const uint8_t *notes;
    uint64_t buried; /* the traps and the treasure */
    struct reasoner *reasoner;
    struct facts facts; /* as they stood at some point of the trace */
    bool *needed;       /* for each strike */
};

/* Puts the sets as they stood after so many strikes. */
static void rewind_to(struct prover *prover, int strikes)
{
    struct facts *facts = &prover->facts;
    memcpy(facts->may, prover->knowledge->facts.may, facts->cell_count * sizeof *facts->may);
    for (int i = 0; i < strikes; i++) {
        facts->may[prover->reasoner->trace[i].cell] = prover->reasoner->trace[i].after;
    }
}

/* The nearest cell of the safe ground that is worth a visit, or GRID_NOWHERE. */
static int find_goal(struct prover *prover)
{
    const struct knowledge *knowledge = prover->knowledge;
    struct reasoner *reasoner = prover->reasoner;
    reasoner_reach(reasoner, knowledge->map, prover->facts.may, view_player(knowledge->view)->cell);
    for (int i = 1; i < reasoner->ground.count; i++) {
        int cell = reasoner->ground.cells[i];
        if ((prover->facts.may[cell] & reasoner->goals) != 0 &&
            !known_is_visited(knowledge->view, cell)) {
            return cell;
        }
    }
    return GRID_NOWHERE;
}

/* Deduces, a depth at a time, until a goal is in reach. Returns how many strikes that took. */
static int open_way(struct prover *prover, struct proof *proof)
{
    struct reasoner *reasoner = prover->reasoner;
    int strikes = 0;
    proof->goal = find_goal(prover);
    for (int depth = 1; depth <= WORLD_MAX_DEPTH && proof->goal == GRID_NOWHERE; depth++) {
        reasoner_deduce(reasoner, depth);
        while (strikes < reasoner->trace_length && proof->goal == GRID_NOWHERE) {
            struct strike strike = reasoner->trace[strikes++];
            prover->facts.may[strike.cell] = strike.after;
            proof->goal = (strike.after & reasoner->traps) == 0 ? find_goal(prover) : GRID_NOWHERE;
        }
    }
    return strikes;
}

/* The note that a set of lands calls for. */
static enum note note_for(const struct prover *prover, uint64_t lands)
{
    if ((lands & prover->buried) == 0) {
        return NOTE_SAFE;
    }
    return (lands & ~prover->buried) == 0 ? NOTE_FLAG : NOTE_NONE;
}

/* Whether the player's note on a cell, or a mark that the game itself makes, says all that a strike
 * did. The note must be one that the reasoner has proved. */
static bool is_accounted_for(const struct prover *prover, const struct strike *strike)
{
    uint64_t struck = strike->before & ~strike->after;
    if (prover->notes == NULL) {
        return false;
    }
    const struct count *count = &prover->facts.counts[strike->counts[0]];
    if (strike->depth == 1 && count->most == 0 && count->kind != COUNT_ANSWER &&
        knowledge_is_plainly_safe(prover->knowledge, strike->cell)) {
        return true;
    }
    enum note note = prover->notes[strike->cell];
    return note != NOTE_NONE &&
           note == note_for(prover, prover->reasoner->facts.may[strike->cell]) &&
           (struck & (note == NOTE_SAFE ? ~prover->buried : prover->buried)) == 0;
}

/* A cell that comes out safe is claimed to hide nothing at all, whatever was struck from it before.
 */
static struct claim claim_of(struct prover *prover, const struct strike *strike)
{
    struct claim claim = {&prover->reasoner->joint, &prover->facts, strike->cell,
                          strike->before & ~strike->after, .depth = strike->depth};
    if (note_for(prover, strike->after) == NOTE_SAFE) {
        claim.lands = prover->knowledge->facts.may[strike->cell] & prover->buried;
    }
    for (int i = 0; i < strike->depth; i++) {
        claim.counts[i] = prover->facts.counts[strike->counts[i]];
    }
    return claim;
}

/* Marks the earlier strikes that one rests on. Each is taken back in turn, the latest first, and is
 * needed only if the step then fails. */
static void mark_causes(struct prover *prover, int index)
{
    const struct strike *trace = prover->reasoner->trace;
    struct claim claim = claim_of(prover, &trace[index]);
    rewind_to(prover, trace[index].step_began);
    for (int i = trace[index].step_began - 1; i >= 0; i--) {
        uint64_t *may = &prover->facts.may[trace[i].cell];
        uint64_t kept = *may;
        if (is_accounted_for(prover, &trace[i]) || !claim_touches(&claim, trace[i].cell)) {
            continue;
        }
        *may |= trace[i].before & ~trace[i].after;
        if (!claim_holds(&claim)) {
            *may = kept;
            prover->needed[i] = true;
        }
    }
}

/* Adds to the needed strikes all that they rest on. */
static void close_chain(struct prover *prover)
{
    for (int i = prover->reasoner->trace_length - 1; i >= 0; i--) {
        if (prover->needed[i]) {
            mark_causes(prover, i);
        }
    }
}

/* Marks as needed each strike, of the first so many, that took some lands from a cell. */
static void need_strikes(struct prover *prover, int strikes, int cell, uint64_t lands)
{
    for (int i = 0; i < strikes; i++) {
        const struct strike *strike = &prover->reasoner->trace[i];
        prover->needed[i] |= strike->cell == cell &&
                             (strike->before & ~strike->after & lands) != 0 &&
                             !is_accounted_for(prover, strike);
    }
}

static bool calls_for_note(const struct prover *prover, const struct strike *strike)
{
    return note_for(prover, strike->after) != note_for(prover, strike->before);
}

/* The first strike that proves one of the player's notes wrong, or -1. */
static int find_correction(const struct prover *prover)
{
    for (int i = 0; prover->notes != NULL && i < prover->reasoner->trace_length; i++) {
        const struct strike *strike = &prover->reasoner->trace[i];
        enum note note = prover->notes[strike->cell];
        if (note != NOTE_NONE && calls_for_note(prover, strike) &&
            note != note_for(prover, strike->after)) {
            return i;
        }
    }
    return -1;
}

/* The first needed strike that calls for a note, or failing that the last; or -1 if there is none.
 */
static int choose_strike(const struct prover *prover)
{
    int chosen = -1;
    for (int i = 0; i < prover->reasoner->trace_length; i++) {
        chosen = prover->needed[i] ? i : chosen;
        if (chosen == i && prover->notes != NULL &&
            calls_for_note(prover, &prover->reasoner->trace[i]) &&
            prover->notes[prover->reasoner->trace[i].cell] == NOTE_NONE) {
            break;
        }
    }
    return chosen;
}

static enum finding finding_of(const struct prover *prover, const struct strike *strike)
{
    if ((strike->after & ~prover->facts.treasures) == 0) {
        return FINDING_TREASURE;
    }
    enum note note = note_for(prover, strike->after);
    return note == NOTE_FLAG ? FINDING_FLAG : note == NOTE_SAFE ? FINDING_SAFE : FINDING_NO_TRAP;
}

static void light(struct proof *proof, const struct count *count)
{
    if (count->source != GRID_NOWHERE) {
        proof->because[count->source] = true;
    }
}

/* A count that is full, or needs every cell, settles all of its own cells at once. */
static void find_alike(const struct prover *prover, struct proof *proof,
                       const struct strike *chosen)
{
    const struct count *last = &proof->counts[proof->depth - 1];
    const uint64_t *may = prover->facts.may;
    if (prover->notes == NULL || proof->corrects || proof->argument == ARGUMENT_CLASH ||
        last->kind == COUNT_TOTAL || last->kind == COUNT_ANSWER ||
        (proof->finding != FINDING_SAFE && proof->finding != FINDING_FLAG)) {
        return;
    }
    for (int i = chosen->step_began; i < prover->reasoner->trace_length; i++) {
        const struct strike *strike = &prover->reasoner->trace[i];
        int cell = strike->cell;
        proof->alike[cell] |= strike->step_began == chosen->step_began && cell != chosen->cell &&
                              strike->after == chosen->after && may[cell] == may[chosen->cell] &&
                              prover->notes[cell] == NOTE_NONE && !proof->is_shared[cell] &&
                              facts_has_member(&prover->facts, last, cell);
    }
}

static void explain(struct prover *prover, struct proof *proof, int chosen)
{
    const struct strike *trace = prover->reasoner->trace;
    proof->cell = trace[chosen].cell;
    proof->finding = finding_of(prover, &trace[chosen]);
    if (prover->notes != NULL) {
        memset(prover->needed, 0, (size_t)prover->reasoner->trace_length);
        prover->needed[chosen] = true;
        close_chain(prover);
    }
    for (int i = 0; i < prover->reasoner->trace_length; i++) {
        for (int j = 0; prover->needed[i] && i != chosen && j < trace[i].depth; j++) {
            light(proof, &prover->facts.counts[trace[i].counts[j]]);
        }
    }
    /* The argument is made from no more than the player has noted, and the chain has shown. */
    rewind_to(prover, 0);
    for (int i = 0; i < trace[chosen].step_began; i++) {
        if (prover->needed[i] || is_accounted_for(prover, &trace[i])) {
            prover->facts.may[trace[i].cell] &= ~trace[i].before | trace[i].after;
        }
    }
    argument_make(proof, claim_of(prover, &trace[chosen]));
    find_alike(prover, proof, &trace[chosen]);
    for (int i = 0; i < proof->depth; i++) {
        light(proof, &proof->counts[i]);
    }
}

/* Marks the strikes that cleared the way to the goal, and finds that way's first step. */
static void need_way(struct prover *prover, struct proof *proof, int strikes)
{
    int start = view_player(prover->knowledge->view)->cell;
    for (int cell = proof->goal; cell != start; cell = prover->reasoner->ground.from[cell]) {
        need_strikes(prover, strikes, cell, prover->reasoner->traps);
        for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
            proof->direction =
                start + prover->knowledge->map->offsets[way] == cell ? way : proof->direction;
        }
    }
}

void proof_find(struct proof *proof, const struct knowledge *knowledge, const uint8_t *notes)
{
    const struct census *census = knowledge->census;
    struct reasoner *reasoner = reasoner_create(knowledge->map, census);
    struct prover prover = {knowledge, notes, census->traps | census->treasures, reasoner,
                            .facts = facts_of(knowledge->map, census->treasures)};
    facts_assign(&reasoner->facts, &knowledge->facts);
    reasoner_begin(reasoner);
    reasoner_keep_trace(reasoner);
    facts_assign(&prover.facts, &reasoner->facts);
    *proof = (struct proof){.cell = GRID_NOWHERE};
    int strikes = open_way(&prover, proof);
    if (notes != NULL) {
        reasoner_deduce(reasoner, WORLD_MAX_DEPTH); /* Any of the notes may be proved wrong. */
    }
    prover.needed = memory_allocate((size_t)reasoner->trace_length + 1, sizeof *prover.needed);
    int chosen = find_correction(&prover);
    proof->corrects = chosen >= 0;
    if (proof->goal != GRID_NOWHERE && !proof->corrects) {
        proof->finding = FINDING_WAY;
        need_way(&prover, proof, strikes);
        close_chain(&prover);
        chosen = choose_strike(&prover);
        for (int i = chosen + 1; i < reasoner->trace_length; i++) {
            proof->midway |= prover.needed[i];
        }
    }
    if (chosen >= 0) {
        explain(&prover, proof, chosen);
    }
    free(prover.needed);
    facts_free(&prover.facts);
    reasoner_destroy(reasoner);
}
