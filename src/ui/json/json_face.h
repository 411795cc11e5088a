/* The JSON face, for bots: a command in, an object out. docs/bots.md has the fields. It reads and
 * prints nothing. Each function returns one line, with no line end, for the caller to free(). */
#pragma once

#include "play/session.h"

char *json_face_start(const struct hunt *hunt);
char *json_face_reply(const struct hunt *hunt, struct reply reply);

/* Does what a line says. Sets `last` if that is to quit. */
char *json_face_answer(struct session *session, const char *line, bool *last);
