/* A player's history: their saved games, and the worlds that those belong to. */
#pragma once

#include "play/session.h"
#include "saves/games.h"

/* One text of a world, as its saved games know it. */
struct version {
    const char *path; /* or a shipped world's name */
    const char *id;   /* "" if it cannot be loaded; NULL until history_identify() has tried */
    bool id_is_default;
    bool exists;
    size_t age; /* The version that was opened last has the least. */
};

struct history {
    struct games games;
    struct version *versions; /* each that a game names as its `series`, or the page has opened */
    size_t version_count;
    size_t opened_count;         /* The ages below this are of those that the page has opened. */
    struct load_request request; /* by which they are loaded */
    struct arena *arena;
};

/* It lies in `arena`. */
const struct history *history_load(const struct session *session, struct arena *arena,
                                   struct diagnostics *diagnostics);

/* Loads a version to learn its id, the first time that it is asked for. */
struct version history_identify(const struct history *history, struct version *version);

/* The version with a path. If no game names it, it has no id. */
struct version history_version_at(const struct history *history, const char *path);

/* The version that a world is; or, for the world of a saved game, the one that it came from. */
struct version history_version_of(const struct history *history, const struct loaded_world *loaded,
                                  struct arena *arena);

/* Whether a game's result is one of a world's. A written id joins all the games that have it. With
 * none, a game whose `series` is still there belongs to that alone, and any other goes by the
 * default id. A game from before there were ids goes by the `name` of the world or the level. */
bool history_belongs(const struct saved_game *game, struct version world, const char *name);

/* The version whose card in the menu stands for another. Of those with one written id, that is the
 * last opened. */
struct version history_card_of(const struct history *history, struct version version);
