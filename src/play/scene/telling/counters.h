/* What counters count, and what they have told, in words. */
#pragma once

#include "play/playthrough.h"

/* A counter's number, with some words for the cell that it stands on. */
const char *counters_say_number(const struct playthrough *play, struct clue clue,
                                const char *center);

/* What a land that is a counter counts, and where. */
const char *counters_say_rule(const struct playthrough *play, const struct land *land);

/* The totals of the traps, where they are sure. */
void counters_narrate_totals(const struct playthrough *play, struct buffer *text);

/* Sets a cell's entry in `lit` if a clue counts it, or if it may hide the treasure and fits the
 * clue. */
void counters_light(const struct playthrough *play, struct clue clue, bool *lit);
