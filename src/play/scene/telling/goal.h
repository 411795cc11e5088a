/* A world's `win` in words: what it asks, and how far the player has got. */
#pragma once

#include "play/playthrough.h"

/* A list of what `win` asks. */
const char *goal_say_aims(const struct playthrough *play);

/* A line on how much is done of that, or of the covering that opens the ruins; or "". It has no
 * line end. */
const char *goal_say_progress(const struct playthrough *play);

/* A phrase about the treasure, or its twin if the world has `win` and has not reworded the first.
 */
const char *goal_phrase(const struct playthrough *play, const char *usual, const char *twin);

/* The set of lands that the clocks will have made deadly after some moves, or else dearer. */
uint64_t goal_omens(const struct playthrough *play, int moves, bool only_deadly);
void goal_narrate_omens(const struct playthrough *play, struct buffer *text);

/* Tells of a thing that the last move has pushed to where it is stuck. */
void goal_narrate_stuck(const struct playthrough *play, struct buffer *text);
