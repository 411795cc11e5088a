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
