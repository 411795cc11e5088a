/* The text face. It only appends lines, and says every fact in words. */
#ifndef UI_TEXT_FACE_H
#define UI_TEXT_FACE_H

#include "files/settings.h"
#include "play/hunt.h"

/* Plays until the game or the input ends. `again` is the command that plays this map again. */
void text_face_play(struct hunt *hunt, const struct settings *settings, const char *again);

#endif
