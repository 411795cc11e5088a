/* The sentences from which a scene is made. Each function adds whole lines to `text`. */
#pragma once

#include "play/hunt.h"

/* What came of a command, less the ending and the sights. */
void narrate_reply(const struct hunt *hunt, struct buffer *text, struct reply reply);

/* What came of the last move. `sites` are those that were left before it. */
void narrate_outcome(const struct hunt *hunt, struct buffer *text, unsigned sites);

/* The clues read, each once, with the latest last. */
void narrate_clues(const struct hunt *hunt, struct buffer *text);

/* What the game is about, and how the clues of this world measure bearings and distances. */
void narrate_goal(const struct hunt *hunt, struct buffer *text);
void narrate_measures(const struct hunt *hunt, struct buffer *text);
