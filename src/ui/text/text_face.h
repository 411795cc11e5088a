/* The text face. It only appends lines, and says every fact in words. */
#pragma once

#include "play/session.h"
#include "settings/settings.h"

/* Plays until the game or the input ends. */
void text_face_play(struct session *session, const struct settings *settings);

/* Tells the opened game turn by turn, and then its ending if it has one. */
void text_face_replay(struct session *session, const struct settings *settings);
