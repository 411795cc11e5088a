/* Judging each step of a hunt by logic. */
#include "play/guesses.h"

#include <stdlib.h>

#include "base/memory.h"
#include "knowledge/guess.h"

void guesses_free(struct guesses *guesses)
{
    free(guesses->passages);
}

static void worsen(struct guesses *guesses, enum passage passage)
{
    guesses->passage = passage > guesses->passage ? passage : guesses->passage;
}

void guesses_note_hint(struct guesses *guesses)
{
    worsen(guesses, PASSAGE_HINT);
}

static void note_first(struct guesses *guesses, const struct knowledge *knowledge, int cell)
{
    struct proof proof;
    proof_find(&proof, knowledge, NULL);
    guesses->first_move = view_move_count(knowledge->view) + 1;
    guesses->first_cell = cell;
    guesses->instead = proof.cell != GRID_NOWHERE ? proof.cell : proof.goal;
}

/* The true map fits all that was told, so a trap on it settles what the search may give up on. */
bool guesses_is_guess(const struct knowledge *knowledge, const struct map *truth, int cell)
{
    return (grid_bit(truth->cells[cell]) & knowledge->census->traps) != 0 ||
           guess_allows_trap(knowledge, cell);
}

bool guesses_judge_step(struct guesses *guesses, const struct knowledge *knowledge,
                        const struct map *truth, int cell)
{
    const struct census *census = knowledge->census;
    uint64_t land = grid_bit(truth->cells[cell]);
    bool is_guess = guesses_is_guess(knowledge, truth, cell);
    if (is_guess && guesses->count++ == 0) {
        note_first(guesses, knowledge, cell);
    }
    if (is_guess) {
        worsen(guesses, (land & census->traps) != 0 ? PASSAGE_SLIP : PASSAGE_GUESS);
    }
    bool is_landmark =
        (land & (census->clues | census->treasures)) != 0 && grid_land(truth, cell)->weight == 0;
    if (is_landmark && !known_is_visited(knowledge->view, cell)) {
        guesses->passages =
            memory_grow(guesses->passages, &guesses->passage_capacity,
                        (size_t)guesses->passage_count + 1, sizeof *guesses->passages);
        guesses->passages[guesses->passage_count++] = (uint8_t)guesses->passage;
        guesses->passage = PASSAGE_PROOF;
    }
    return is_guess;
}
