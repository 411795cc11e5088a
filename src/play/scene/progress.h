/* A world's `win` in words: what it asks, and how far the player has got. */
#pragma once

#include "play/hunt.h"

/* A list of what `win` asks, and a line on how much of that is done, with no line end. */
const char *progress_say_aims(const struct hunt *hunt);
const char *progress_say(const struct hunt *hunt);

/* A phrase about the treasure, or its twin if the world has `win` and has not reworded the first.
 */
const char *progress_phrase(const struct hunt *hunt, const char *usual, const char *twin);

/* Tells of a thing that the last move has pushed to where it is stuck. */
void progress_narrate_stuck(const struct hunt *hunt, struct buffer *text);
