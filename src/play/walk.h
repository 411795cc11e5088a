/* Walking a route. A walk stops at a step that is blocked or would be fatal. */
#pragma once

#include "play/scene/scene.h"
#include "play/session.h"

/* The scene is that of the last step taken, with a remark on why the walk went no further. One that
 * is `wary` stops at any news. */
struct scene walk_along(struct session *session, struct route route, bool wary);

/* Whether a command is a step before which a walk would stop. */
bool walk_would_halt(const struct playthrough *play, enum command command);

/* Whether a step must be asked for once more, since it is on to a flag. One that is part of a
 * `walk` in a hunt by logic must be too, if a trap that may be there would end the game. A bot is
 * never asked. */
bool walk_doubts(struct session *session, enum direction way, bool walk);

/* What is told when it must. */
struct reply walk_doubt_reply(const struct playthrough *play);
