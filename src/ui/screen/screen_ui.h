/* The full-screen front end: turning keys into commands, and their replies into the next scene. */
#pragma once

#include "play/session.h"
#include "ui/settings/settings.h"

/* The full-screen front end returns NULL, or at once the reason why this terminal will not do. */
const char *screen_ui_show(struct session *session, const struct settings *settings, bool replay);
