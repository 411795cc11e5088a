/* The JSON face, for bots: a command a line in, an object a line out. docs/bots.md has the fields.
 */
#ifndef UI_JSON_JSON_FACE_H
#define UI_JSON_JSON_FACE_H

#include "play/session.h"

/* Plays until `quit` or the end of input. */
void json_face_play(struct session *session);

/* Prints the objects that playing the opened game would have printed. */
void json_face_replay(struct session *session);

#endif
