/* A player's past: their games, and the worlds that those belong to. */
#pragma once

#include "play/session.h"
#include "saves/history.h"

/* One text of a world. A world is known by its id, and may have several. */
struct version {
    const char *path; /* or a shipped world's name */
    const char *id;
    int64_t seen; /* when it first came to this machine */
};

struct past {
    struct history history;
    struct version *versions;
    size_t version_count;
};

/* It lies in `arena`. Reading the save folder unlocks the file of a game that is in play. */
const struct past *past_load(const struct session *session, struct arena *arena,
                             struct diagnostics *diagnostics);

/* The version of a world that was the last to be first seen, or NULL. */
const struct version *past_latest_version(const struct past *past, const char *id);

/* Whether a game belongs to the world with an id. If either has none, their names decide. */
bool past_belongs(const struct summary *game, const char *id, const char *name);
