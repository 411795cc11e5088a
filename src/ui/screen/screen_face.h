/* The full-screen face: turning keys into commands, and their replies into the next scene. */
#pragma once

#include "play/session.h"
#include "ui/settings/settings.h"

/* The full-screen face returns NULL, or at once the reason why this terminal will not do. */
const char *screen_face_show(struct session *session, const struct settings *settings, bool replay);
