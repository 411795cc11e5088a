/* How the player of a hunt by logic has fared: their guesses, and how they came to each clue. */
#pragma once

#include "base/buffer.h"
#include "knowledge/proof.h"

/* How a clue, or the treasure, was reached. Each outweighs those before it. */
enum passage { PASSAGE_PROOF, PASSAGE_HINT, PASSAGE_GUESS, PASSAGE_SLIP, PASSAGE_COUNT };

/* Zero it at first, and end it with guesses_free(). Neither an undo nor a restart takes from it. */
struct guesses {
    int count;
    int first_move; /* these three are of the first guess */
    int first_cell;
    int instead; /* a cell that could have been proved free of traps then, or GRID_NOWHERE */

    enum passage passage; /* the worst since the last clue */
    uint8_t *passages;
    size_t passage_capacity;
    int passage_count;
};

void guesses_free(struct guesses *guesses);

/* Whether a step on to a cell of the true map would be a guess. */
bool guesses_is_guess(const struct knowledge *knowledge, const struct map *truth, int cell);

/* Call this before each step, which leads to a cell of the true map. Returns whether it is a guess.
 */
bool guesses_judge_step(struct guesses *guesses, const struct knowledge *knowledge,
                        const struct map *truth, int cell);

/* And this for each hint. */
void guesses_note_hint(struct guesses *guesses);
