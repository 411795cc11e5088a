/* A player's progress through a world and its levels. It is worked out from the records alone, and
 * the terminal and the page both ask it. */
#pragma once

#include "play/history/history.h"
#include "play/history/statistics.h"

struct level_progress {
    int number;        /* 0 in a world with no levels */
    const char *name;  /* NULL if the level cannot be loaded */
    bool has_own_name; /* If not, `name` is that of its pack. */
    const char *about; /* the first sentence of its intro */
    const char *map;   /* as in a summary; NULL if the map is dealt */
    const char *rules;
    int next;     /* the level that follows it, or 0 */
    bool is_read; /* If not, only its number and its name are known. */
    bool left_out;
    bool won;
    struct statistics statistics;    /* For a drawn map, only `best` is filled in. */
    const struct saved_game *latest; /* the game that was played in it last, or NULL */
};

/* A world with no levels counts as one level. */
struct progress {
    const char *title; /* NULL if no level can be loaded */
    struct version world;
    bool puzzle;
    bool is_pack;
    struct level_progress *levels;
    int count;
    int playable; /* how many of the levels are not left out */
    int won;
    const struct history *history; /* These three are for reading more levels. */
    struct load_request request;
    struct arena *arena;
    int next; /* the level with an unfinished game, or else the first not yet won, or else 0 */
};

/* A long pack takes too long to load whole, so its levels are read only as they are needed: those
 * that have been played, and the next. */
enum { PROGRESS_MOST_READ_AHEAD = 200 };

/* It lies in `arena`. Unless `seed` is NULL, the latest game in a dealt level is the latest on the
 * map of that seed or of the seed that going on from it gives. */
struct progress progress_in(const struct history *history, struct load_request request,
                            const char *seed, struct arena *arena);

/* The same for one level, at a cost that does not grow with the pack: just its game to go on with.
 */
const struct saved_game *progress_unfinished_in(const struct history *history,
                                                struct load_request request, const char *seed,
                                                struct arena *arena);

/* Progress with no games in it yet, in which to look for a game's level. */
struct progress progress_open(const struct history *history, struct load_request request,
                              struct arena *arena);

/* The level that a game was played in, wherever that stands now; or NULL. */
struct level_progress *progress_level_of(const struct progress *progress,
                                         const struct summary *game);

/* The level whose game is to be gone on with, or NULL. */
const struct level_progress *progress_unfinished(const struct progress *progress);

/* How many of a pack's levels are won, such as "3 of 12 won". */
const char *progress_say_wins(struct arena *arena, const struct progress *progress);

/* A level's results in a few words, or "". */
const char *progress_say_results(struct arena *arena, const struct level_progress *level);
