/* The end of a game, and its review, in words. */
#pragma once

#include "play/playthrough.h"

/* How the game ended. One that is still in play says goodbye. */
void narrate_ending(const struct playthrough *play, struct buffer *text);

/* The review of a finished game; and the player's route, with the shortest. */
void narrate_review(const struct playthrough *play, struct buffer *text);
void narrate_routes(const struct playthrough *play, struct buffer *text);

/* Why a win in this game does not count, or may not, as a line; if there is such a reason. */
void narrate_caveat(const struct playthrough *play, struct buffer *text);

/* Whether a finished game was won with no help: in a puzzle by a shortest route, and in a fair hunt
 * with no luck. `tally` is the game's own, or that of its whole day. */
bool review_is_perfect(const struct playthrough *play, struct log_tally tally);

/* For a finished game: a few words on how it went; and a sentence on its route, or "". */
const char *review_say_headline(const struct playthrough *play, struct log_tally tally);
const char *review_say_praise(const struct playthrough *play);

/* Whether a fair hunt, or a hunt by logic, has left nothing to luck. */
bool review_needed_no_luck(const struct playthrough *play);
