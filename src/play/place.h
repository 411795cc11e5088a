/* A player's place: in a world and its levels, in a daily hunt, and among all that there is to
 * play. It is worked out from the records alone, and the terminal and the page both ask it. */
#pragma once

#include "play/session.h"
#include "saves/history.h"

struct level_place {
    int number;        /* 0 in a world with no levels */
    const char *name;  /* NULL if the level cannot be loaded */
    const char *about; /* the first sentence of its intro */
    bool drawn;
    uint64_t identity;
    struct standing standing;
};

/* A world with no levels counts as one level. */
struct place {
    const struct history *history;
    struct level_place *levels;
    int count;
    int next; /* the level with an unfinished game, or else the first not yet won, or else 0 */
};

/* It lies in `arena`. The request's own level is ignored. */
struct place place_in(const struct history *history, struct load_request request,
                      struct arena *arena);

/* A level's results in a few words, or "". */
const char *place_say_results(struct arena *arena, const struct level_place *level);

/* Which game a person gets who opens a world. */
enum opening {
    OPEN_AFRESH, /* a new one */
    OPEN_ON_MAP, /* the unfinished one on the seed's map, or in a pack, if there is one */
    OPEN_ANY_MAP /* their unfinished one, whatever its seed */
};

/* Begins a hunt in a session that has loaded its world. With no level named, a pack opens at the
 * next. `seed` is NULL for a random map. Returns false after reporting an error. */
bool place_open(struct session *session, enum opening opening, const char *seed);

/* Goes on to the level after this one: for a person, to their unfinished game in it if there is
 * one. */
bool place_next_level(struct session *session);

/* Whether a world has just the rules of a shipped one and, if `named`, its name too. */
bool place_is_shipped(const struct loaded_world *loaded, const char *world, bool named);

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

enum menu_kind { MENU_RESUME, MENU_DAILY, MENU_WORLD };

struct menu_entry {
    enum menu_kind kind;
    const char *target; /* a saved game's path, or a world as --world takes it */
    const char *title;
    const char *about;
    const char *results;
    const struct level_place *level; /* for a world */
    bool next;                       /* it is the level that its pack would open at */
};

/* It lists a game to go on with, the dailies, and every level: of the shipped worlds from gentle to
 * hard, of the user's own, and of any other pack that has been played. */
struct menu {
    struct menu_entry *entries;
    int count;
    const struct history *history;
};

struct menu menu_build(const struct land_type *registry, struct arena *arena);
