/* The JSON front end. */
#pragma once

#include "play/session.h"

/* The JSON front end is for bots: a command in, an object out. docs/bots.md has the fields. */
void json_ui_show(struct session *session, bool replay);
