/* The player's notes, and the cells that a clue bears on, in words. With these a hunt by logic can
 * be played with no map. */
#pragma once

#include "play/playthrough.h"

/* The places that are flagged and those that are safe; and in a hunt by logic, the unread clues. */
void narrate_notes(const struct playthrough *play, struct buffer *text);

/* The cells that a clue counts or allows, and that may still hide something. */
void narrate_lit(const struct playthrough *play, struct buffer *text, struct clue clue);
