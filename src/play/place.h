/* A player's place, worked out from their records: what there is to play, and how the daily stands.
 */
#pragma once

#include "play/session.h"
#include "saves/history.h"

enum menu_kind { MENU_RESUME, MENU_DAILY, MENU_WORLD };

struct menu_entry {
    enum menu_kind kind;
    int level;
    const char *target; /* a saved game's path, or a world as --world takes it */
    const char *title;
    const char *results;
    bool won; /* a world or level, at least once */
};

struct menu {
    struct menu_entry *entries;
    int count;
    struct history history; /* from which the results come */
};

/* Builds it in `arena`. A world that cannot be loaded is left out. */
struct menu menu_build(const struct land_type *registry, struct arena *arena);

/* The daily hunt is the shipped world `dig`, with the date in UTC as its seed. */
struct load_request daily_request(const struct land_type *registry);

struct daily {
    const struct past_game *game; /* the first begun today on today's map, or NULL */
    int streak; /* days won in a row, up to today, or to yesterday while today is open */
    int seconds_left;
};

/* `now` is in seconds from 1970. */
struct daily daily_of(const struct history *history, const struct loaded_world *dig, int64_t now);

/* The same, going by the save folder. Returns false after reporting an error. */
bool daily_find(struct daily *daily, const struct land_type *registry, int64_t now,
                struct arena *arena, struct diagnostics *diagnostics);

/* Begins a session with that game, or else with a new one on the day's map. It is always saved, or
 * a bot could have as many goes as it liked. Returns false after reporting an error. */
bool daily_open(struct daily daily, struct session *session, int64_t now);

/* For a finished hunt: the line to share, with no line end; and that with the result and the
 * streak. */
const char *daily_say_share(const struct hunt *hunt);
const char *daily_say(const struct hunt *hunt, struct daily daily);
