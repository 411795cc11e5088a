/* The JSON face. */
#pragma once

#include "play/session.h"

/* The JSON face is for bots: a command in, an object out. docs/bots.md has the fields. */
void json_face_show(struct session *session, bool replay);
