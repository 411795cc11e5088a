/* What there is to play. */
#pragma once

#include "play/history/daily.h"
#include "play/history/progress.h"

enum menu_kind { MENU_RESUME, MENU_DAILY, MENU_WORLD };

struct menu_entry {
    enum menu_kind kind;
    const char *target; /* a saved game's path, or a world as --world takes it */
    const char *title;
    const char *about;
    const char *results;
    const char *name;                /* of the whole world */
    const struct progress *progress; /* These two are for a world. */
    const struct level_progress *level;
    bool next;          /* it is the level that its pack would open at */
    struct daily daily; /* These five are for a daily. */
    int streak;
    bool has_week;
    bool by_logic;
    bool ever_won; /* on any map of its world */
};

/* It lists a game to go on with, the dailies, and every level: of the shipped worlds as
 * data/menu.txt has them, of the user's own, and of any other pack that has been played. */
struct menu {
    struct menu_entry *entries;
    int count;
    const struct history *history;
    const char *problem; /* why the last choice could not be opened, in whole lines; or "" */
};

struct menu menu_build(const struct session *session, struct arena *arena);

/* Of today's dailies that are not over: that of a world, which may be NULL, or else the first, or
 * else NULL. */
const struct menu_entry *menu_next_daily(struct menu menu, const char *world);

/* What an ending leads on to: the next level, another of today's dailies, a new map, or the menu.
 */
struct onward {
    enum command command;
    const struct menu_entry *daily; /* If there is one, the command is COMMAND_MENU. */
    const char *words;
};

/* It lies in the playthrough's arena. */
struct onward menu_onward(const struct session *session);
