/* The sentences from which a scene is made. Each function adds whole lines to `text`. */
#pragma once

#include "play/playthrough.h"

/* What came of a command, less the ending and the sights. */
void narrate_reply(const struct playthrough *play, struct buffer *text, struct reply reply);

/* What came of the last move. `sites` are those that were left before it. In `passing`
 * the player is about to walk on, so a counter is named by its place. */
void narrate_outcome(const struct playthrough *play, struct buffer *text, unsigned sites,
                     bool passing);

/* The clues read, each once, with the latest last. */
void narrate_clues(const struct playthrough *play, struct buffer *text);

/* What the game is about, and how the clues of this world measure bearings and distances. */
void narrate_goal(const struct playthrough *play, struct buffer *text);
void narrate_measures(const struct playthrough *play, struct buffer *text);

/* The number of a counter that the game starts on. */
void narrate_start(const struct playthrough *play, struct buffer *text);
