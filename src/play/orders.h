/* Doing what the player asks for, where that takes more than one command. */
#pragma once

#include "play/session.h"

/* Each returns the reply to the last thing done, for the face to tell. What came of any steps
 * before that is added to `passed`; if that is NULL, at most one step is taken. A walk stops at a
 * step that is blocked, brings news, or would be fatal. */

/* COMMAND_GO or COMMAND_ASK. The label must last as long as the reply. */
struct reply orders_target(struct session *session, enum command command, const char *label,
                           struct buffer *passed);

/* A cell that is pointed at: a step if it is next door, a look if it is the player's, and otherwise
 * a walk there, or a step that carries the player that way. */
struct reply orders_place(struct session *session, struct position place, struct buffer *passed);

/* A typed line, which must last as long as the reply. */
struct reply orders_line(struct session *session, const char *line, struct buffer *passed);
