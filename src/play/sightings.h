/* The map in words, for a player who does not see it drawn. */
#ifndef PLAY_SIGHTINGS_H
#define PLAY_SIGHTINGS_H

#include "base/buffer.h"
#include "play/hunt.h"

/* Under a heading, tells where each land has been seen from 2 to `radius` steps away, the nearest
 * first. Adds nothing if there is none. */
void sightings_tell(const struct hunt *hunt, struct buffer *text, enum phrase heading, int radius);

#endif
