/* The shell commands that a session tells the player of, for them to copy. */
#pragma once

#include "play/session.h"

/* Lines with a shell command, if there is cause: just once, to go on with the unfinished game; and
 * on leaving, to go on with this one, to play its map again, and to play the next level. They lie
 * in the playthrough's arena. */
const char *session_say_unfinished(struct session *session);
const char *session_say_commands(const struct session *session);
