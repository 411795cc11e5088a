/* Choosing the game that a person gets who opens a world, a saved game or the next level. Each
 * function returns false after reporting an error. */
#pragma once

#include "play/session.h"

enum opening {
    OPEN_AFRESH, /* a new game */
    OPEN_ON_MAP, /* the unfinished game on the seed's map, or with no seed on any */
    OPEN_ANY_MAP /* the unfinished game, whatever the seed */
};

/* Begins a playthrough in a session that has loaded its world. With no level named, a pack opens at
 * the next, with the seed that going on to it gives. A new game with no seed gets a random map. */
bool resume_world(struct session *session, enum opening opening, const char *seed);

/* Goes on with a saved game, which then leads on in its own pack. */
bool resume_game(struct session *session, const char *path);

/* Marks a playthrough that has just been begun as practice, if an earlier game is the one that
 * counts. */
void resume_mark_practice(struct session *session);

/* Goes on to another map. After the daily of a world with a week, that is the map of an earlier
 * date on the same day of the week, and so is as hard. */
bool resume_on_another_map(struct session *session);

/* Goes on to the level after this one, and to the unfinished game in it if there is one. */
bool resume_next_level(struct session *session);
