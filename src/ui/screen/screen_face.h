/* The full-screen face. It only draws and reads keys. */
#pragma once

#include "play/session.h"
#include "settings/settings.h"

/* Plays, or replays the opened game. Returns NULL when the user has left, or at once the reason why
 * this terminal will not do. */
const char *screen_face_show(struct session *session, const struct settings *settings, bool replay);
