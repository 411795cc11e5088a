/* What the player is told before they choose: what they hold, what lies around them, and what each
 * step would do. */
#pragma once

#include "play/playthrough.h"
#include "play/scene/tone.h"

/* What lies next door, the warnings that are told here, and what the player holds, with
 * their progress and the length of the shortest route. */
void narrate_neighbors(const struct playthrough *play, struct buffer *text);
void narrate_warnings(const struct playthrough *play, struct buffer *text);
void narrate_holding(const struct playthrough *play, struct buffer *text);

/* That the player stands on a cell that is to be covered, if they do. */
void narrate_underfoot(const struct playthrough *play, struct buffer *text);

/* Why the player may not enter a land that needs items. */
void narrate_refusal(const struct playthrough *play, struct buffer *text, const struct land *land);

/* What the player is told of one step or a wait, before taking it. None of the texts has a line
 * end. */
struct step {
    const struct land *land; /* as it shows, or NULL at the edge */
    const char *sight;       /* its line among the neighbours */
    const char *cost;        /* in a word or two */
    const char *note;        /* whatever else there is to tell, in brackets after a space; or "" */
    enum tone tone;          /* of the cost, which is TONE_BAD just if the step looks fatal */
};
struct step narrate_step(const struct playthrough *play, enum direction way);
