/* What can be worked out about the treasure, in words. */
#pragma once

#include "play/playthrough.h"

/* Where the treasure can still be. */
void narrate_whereabouts(const struct playthrough *play, struct buffer *text);

/* These are for a fair hunt: the targets worth going to, with their costs; the sites of a set that
 * are now ruled out; and what entering a target might tell. */
void narrate_targets(const struct playthrough *play, struct buffer *text);
void narrate_crossed(const struct playthrough *play, struct buffer *text, unsigned before);
void narrate_prospect(const struct playthrough *play, struct buffer *text, int target,
                      bool on_board);

/* What a target would tell if the treasure were at a site, short enough to draw on the map: an
 * arrow, a number, both or neither. */
const char *deduction_sign(const struct playthrough *play, int target, int site);
