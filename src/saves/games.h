/* Listing the saved games, from the records in the save folder alone. */
#pragma once

#include "saves/summary.h"

/* A list of the other files that hold a game, as it was at an earlier move or at the same one. */
struct earlier_copy {
    const char *path;
    const struct earlier_copy *next;
};

struct saved_game {
    struct summary about;
    size_t age;    /* how many games have been played since this one last was */
    bool retry;    /* An earlier game had the same map. */
    bool practice; /* It is a retry with secrets, or was begun after its day had ended. */
    bool open;     /* It is unfinished, and was not given up for another try at the same puzzle. */

    bool has_home; /* The world that its `series` names is still there. history.h fills this in. */
    const struct earlier_copy *earlier_copies;
};

struct games {
    struct saved_game *items; /* the earliest first */
    size_t count;
};

/* Builds the history in `arena`. A damaged record gets a warning, and is skipped. */
struct games games_load(const struct land_type *registry, struct arena *arena,
                        struct diagnostics *diagnostics);

/* Whether two records were begun as one game. They may have gone different ways since. */
bool games_began_alike(const struct summary *first, const struct summary *second);

/* The game that a file holds, perhaps at an earlier move; or NULL. */
const struct saved_game *games_find(struct games games, const char *path);

/* The game that was played last, or NULL. An idle game is unfinished, and is not in play. */
enum latest { LATEST_GAME, LATEST_UNFINISHED, LATEST_IDLE };
const struct saved_game *games_latest(struct games games, enum latest wanted);

/* "won", "lost" or "unfinished". */
const char *games_result(const struct saved_game *game);
bool games_is_assisted(const struct saved_game *game);
