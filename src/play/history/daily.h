/* The dailies. A daily is the map that a dealt world gives with a date in UTC as its seed. */
#pragma once

#include "play/history/history.h"

#define DAILY_WORLD "dig"

/* A new map in a world with a week is dealt from some date before 2000, so as to be as hard as its
 * weekday. Such a game is no daily to the player. */
enum { DAILY_FIRST_DAY = 10957 };

struct daily {
    int64_t day; /* counted from 1970 */

    /* The day's game is its first win; or else its first loss, if that ends it; or else the one
     * that was played last. It is NULL if there is none. Practice plays no part in a day. */
    const struct saved_game *game;
    bool counts; /* It was begun on its own day, and so is not of the archive. */
    bool won;
    bool over;              /* It is won, or is lost and has secrets. */
    struct log_tally tally; /* of all its records */
};

struct daily daily_of(const struct history *history, const struct loaded_world *loaded,
                      int64_t day);

/* Fills in some zeroed days, from the day `last` backwards. */
void daily_look_back(const struct history *history, const struct loaded_world *loaded, int64_t last,
                     struct daily *days, size_t count);

/* "not yet played", "unfinished", "won" or "lost". */
const char *daily_state(struct daily daily);

struct streak {
    int days; /* won in a row, up to today, or to yesterday while today is open */

    /* If the day before those is unfinished, this is its game, and the streak that its win makes.
     */
    const struct saved_game *unfinished;
    int days_if_won;
};

struct streak daily_streak(const struct history *history, const struct loaded_world *loaded);

int daily_seconds_left(void);

/* In a session that has loaded its world, opens a day's game, or else begins one. A day that is
 * over opens at its ending. Today's is saved even in a pipe, or a bot could have as many goes as it
 * liked. Returns false after reporting an error. */
bool daily_open(struct session *session, int64_t day, struct daily *daily);

/* Whether the playthrough is a day's game with no command yet, and another window has begun that
 * day. */
bool daily_is_begun_elsewhere(const struct session *session);

/* Whether a day was won with a perfect game. It plays that game again, which takes a moment. */
bool daily_is_perfect(const struct session *session, struct daily daily);

/* What is told of a daily that is over. The texts lie in the playthrough's arena. */
struct daily_report {
    struct daily daily;
    int streak;
    const char *words; /* lines on the result and the streak */
    const char *share; /* the line to share, with no line end */
    const char *card;  /* the same in a few short lines, for a chat */
};

/* Reports on a day in the session's world. That day's game need not be the playthrough any more. */
struct daily_report daily_report(const struct session *session, int64_t day);

/* The report if the playthrough is the very game that has decided its day. If not, `over` is false.
 */
struct daily_report daily_report_on_play(const struct session *session);

/* The help that a playthrough has had: that of its whole day, if it is the game that decided the
 * day. */
struct log_tally daily_tally(const struct playthrough *play, struct daily_report report);

/* A report's words and its line to share, as whole lines. */
const char *daily_say_all(const struct playthrough *play, struct daily_report report);
