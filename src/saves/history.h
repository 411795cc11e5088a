/* Past games, worked out from the save folder's records alone. */
#pragma once

#include "saves/record_read.h"
#include "saves/timestamp.h"

struct past_game {
    const char *path;
    const char *world;
    int level;        /* or 0 */
    const char *pack; /* the world that the level or the daily belongs to, or NULL */
    int width;
    int height;
    uint32_t rules;    /* a fingerprint, which changes with any number of the world */
    uint64_t identity; /* by fingerprint_of_level() */
    const char *seed;
    struct timestamp started;
    struct record_result result;
    int hints;
    int undos;
    bool moved; /* if not, it holds only hints */
    bool puzzle;
    bool retry;        /* an earlier game had the same map */
    bool practice;     /* it is a retry, and no puzzle */
    size_t age;        /* how many games have been played since this one last was */
    uint64_t map_hash; /* by which a retry is told */
};

/* The figures of one world under one set of rules. Unfinished games and practice do not count. */
struct standing {
    struct past_game first; /* which tells the world and its rules */
    int played;
    int won;
    int assisted; /* of the wins */
    int best;     /* the fewest moves of an unassisted win, or 0 */
    int streak;   /* unassisted wins in a row, up to the latest game */
    int best_streak;
    bool ever_won; /* even in practice */
};

struct history {
    struct past_game *games; /* the latest first; they are numbered from the earliest */
    size_t game_count;
    struct standing *standings; /* in order of name */
    size_t standing_count;
};

/* Builds the history in `arena`. A damaged record gets a warning, and is skipped. */
struct history history_load(const struct land_type *registry, struct arena *arena,
                            struct diagnostics *diagnostics);

/* The same, where damage is not worth a word: `history` tells of it. */
const struct history *history_load_quietly(const struct land_type *registry, struct arena *arena);

/* Adds a game to some figures. The games must come in order, from the earliest. */
void history_count(struct standing *standing, const struct past_game *game);

/* Whether a game is unfinished, and was not given up for another try at the same puzzle. */
bool history_is_open(const struct past_game *games, size_t count, const struct past_game *game);

/* "won", "lost" or "unfinished". */
const char *history_result(const struct past_game *game);
bool history_is_assisted(const struct past_game *game);

/* The path of the game played last, or NULL. An idle game is unfinished, is not in play, and is
 * one of the last few, so that looking for it is quick. */
enum latest { LATEST_GAME, LATEST_UNFINISHED, LATEST_IDLE };
const char *history_latest(const struct land_type *registry, struct arena *arena,
                           struct diagnostics *diagnostics, enum latest wanted);
