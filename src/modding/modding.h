/* What a modder asks of a world: to have it looked over, and to have it tuned. */
#pragma once

#include "bots/simulator.h"
#include "load/world/load.h"
#include "search/solver.h"

/* A key of a world that tuning may turn. */
struct dial {
    const char *key;
    int64_t unit;  /* in millionths */
    int64_t usual; /* the world's own value, in units */
};

struct dials {
    struct load_request request;
    const struct loaded_world *loaded; /* what that gives */
    struct arena *arena;               /* which holds the rest */
    struct dial *items;
    struct knob *knobs; /* one for each */
    int count;
};

/* With room for the usual dials, or for `named` others. */
struct dials dials_create(struct load_request request, const struct loaded_world *loaded,
                          struct arena *arena, int named);

/* The start energy and the weights, or in a fair world the spare. A dealt puzzle has none. */
void dials_add_usual(struct dials *dials);

/* A key that may lie between two ends, in millionths. Returns false after reporting why not. */
bool dials_add_named(struct dials *dials, const char *key, const int64_t ends[2],
                     struct diagnostics *diagnostics);

/* The world as the dials stand, or NULL if that is refused. */
struct loaded_world *dials_load(const struct dials *dials);

/* KEY=VALUE for each dial that is turned, and how many those are. */
const char **dials_turned(const struct dials *dials, int *count);

struct tune {
    struct dials dials;
    struct simulation simulation; /* with one bot, no world, and no games unless the user said */
    double target;                /* in percent */
};

struct tuned {
    int64_t games; /* 0 after reporting that there is nothing to tune */
    double rate;   /* in percent, on seeds that the search did not use */
    bool reached;
    const char *why_not; /* if no dial can change how this bot fares; or else NULL */
};

/* Turns the dials as near to the target as it can. The simulation's `carry_on` hears of the games
 * so far, but cannot stop it. */
struct tuned tune_dials(const struct tune *tune, struct diagnostics *diagnostics);

/* Does that, and returns the tuned world in YAML; or reports the nearest that it found, and returns
 * NULL. */
const char *tune_world(const struct tune *tune, struct diagnostics *diagnostics);

/* Reports the mistakes of one level, and adds a line that sums it up. If its map is drawn, returns
 * what the solver found, less the route's steps. */
struct solution examine_level(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                              struct buffer *summary);

/* These are parts of that. The first returns whether its last warning is of a way that is shut for
 * good. The second adds a line for each land and item. */
bool examine_counts(struct diagnostics *diagnostics, const struct loaded_world *loaded);
void summary_add_lands(struct buffer *text, const struct loaded_world *loaded);

/* What a map does not need. Each set has a bit for a land. */
struct needless {
    const struct land *ground; /* the commonest ordinary ground, or NULL */
    uint64_t lands;            /* ground that could be that instead, and things that could go */
    uint64_t unsure;           /* those of which the solver could not tell */
};

/* Tries a map without each of its lands in turn. Its shortest route is of so many moves. */
struct needless needless_on(const struct map *map, int moves);
