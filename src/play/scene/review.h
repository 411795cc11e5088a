/* The end of a game, and its review, in words. */
#pragma once

#include "play/hunt.h"

/* How the game ended. One that is still in play says goodbye. */
void narrate_ending(const struct hunt *hunt, struct buffer *text);

/* The review of a finished game; and the player's route, with the shortest. */
void narrate_review(const struct hunt *hunt, struct buffer *text);
void narrate_routes(const struct hunt *hunt, struct buffer *text);
