/* A world's `win` in words: what it asks, and how far the player has got. */
#pragma once

#include "play/hunt.h"

/* A list of what `win` asks. */
const char *progress_say_aims(const struct hunt *hunt);

/* A line on how much is done of that, or of the covering that opens the ruins; or "". It has no
 * line end. */
const char *progress_say(const struct hunt *hunt);

/* A phrase about the treasure, or its twin if the world has `win` and has not reworded the first.
 */
const char *progress_phrase(const struct hunt *hunt, const char *usual, const char *twin);

/* The set of lands that the clocks will make deadly with the next move; and a line on each. */
uint64_t progress_omens(const struct hunt *hunt);
void progress_narrate_omens(const struct hunt *hunt, struct buffer *text);

/* Tells of a thing that the last move has pushed to where it is stuck. */
void progress_narrate_stuck(const struct hunt *hunt, struct buffer *text);
