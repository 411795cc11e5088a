/* The map in words. */
#pragma once

#include "play/playthrough.h"

/* These tell where lands have been seen, the nearest first: what matters of all that the last
 * move's lookouts show; the nearest cell of the few lands that matter most; and the lands that a
 * word names. */
void narrate_sights(const struct playthrough *play, struct buffer *text);
void narrate_notable(const struct playthrough *play, struct buffer *text);
void narrate_named(const struct playthrough *play, struct buffer *text, const char *word);

/* Where every thing is; and what the last move moved or changed near the player. */
void narrate_things(const struct playthrough *play, struct buffer *text);
void narrate_stirs(const struct playthrough *play, struct buffer *text);

/* Where warnings were told, and the cells that may or must hide what they were about. */
void narrate_perils(const struct playthrough *play, struct buffer *text);
