/* The daily hunts. */
#pragma once

#include "play/session.h"
#include "saves/history.h"

/* A daily hunt is the map of a dealt world, with the date in UTC as its seed. */
#define DAILY_WORLD "dig"

struct daily {
    int64_t day; /* counted from 1970 */

    /* The day's game is the first that was moved in, or NULL. A puzzle may be tried until it is
     * won, so there it is the first win, or else the latest try. */
    const struct past_game *game;
    bool over;
    int hints; /* these three are of all the tries up to that game */
    int undos;
    int restarts;
    int streak; /* days won in a row, up to today, or to yesterday while today is open */
};

int daily_seconds_left(void);

struct daily daily_of(const struct history *history, const struct loaded_world *loaded,
                      int64_t day);

/* Begins a session with today's game in the world of its request, or else with a new one. A daily
 * is always saved, or a bot could have as many goes as it liked. Returns false after reporting an
 * error. */
bool daily_open(struct session *session, struct daily *daily);

/* Returns a day's daily in the session's world. If that is over, its game becomes the hunt. */
struct daily daily_recall(struct session *session, int64_t day);

/* The daily whose game is the session's finished hunt. If there is none, `game` is NULL. Both of
 * these read the save folder, and so unlock the hunt's file. */
struct daily daily_of_hunt(const struct session *session, struct arena *arena);

/* For the hunt of a daily that is over: the line to share, with no line end; and the lines that
 * tell the result and the streak. */
const char *daily_say_share(const struct hunt *hunt, struct daily daily);
const char *daily_say(const struct hunt *hunt, struct daily daily);
