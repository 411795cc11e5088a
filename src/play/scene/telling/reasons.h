/* The hints and the review of a hunt by logic, in words. */
#pragma once

#include "play/playthrough.h"

/* A hint, with the reason for it. `on_board` is as in struct reply. */
void reasons_narrate_hint(const struct playthrough *play, struct buffer *text, struct hint hint,
                          bool on_board);

/* Whether a hint goes on to tell the way to its goal, having no note to set. */
bool reasons_lead_on(const struct proof *proof);

/* The letter by which a hint on the board calls the clue of a cell, or '\0' if it has none. */
char reasons_letter(const struct proof *proof, int cell);

/* The guesses of a finished game, and what could have been proved in place of the first. */
void reasons_narrate_guesses(const struct playthrough *play, struct buffer *text);

/* A mark for each clue that was reached, by how it was reached. It gives nothing of the map away.
 */
const char *reasons_say_strip(const struct playthrough *play);
