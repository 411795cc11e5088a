/* The text front end. */
#pragma once

#include "play/session.h"
#include "ui/settings/settings.h"

/* It only appends lines, and says every fact in words. It plays until the user leaves or, with
 * `replay`, shows the session's opened game. */
void text_ui_show(struct session *session, const struct settings *settings, bool replay);
