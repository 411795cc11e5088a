/* What a modder asks of a world: to have it looked over, and to have it tuned. */
#pragma once

#include "analysis/simulator.h"
#include "world/load.h"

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

/* The flags that give that world, each after a space. */
const char *dials_flags(const struct dials *dials);

struct tune {
    struct dials dials;
    struct simulation simulation; /* with one bot, no world, and no games unless the user said */
    double target;                /* in percent */
    bool whole;                   /* write a world that stands alone, even if less would do */
};

/* Turns the dials, and returns the tuned world in YAML; or reports the nearest that it found, and
 * returns NULL. The simulation's `carry_on` hears of the games so far, but cannot stop it. */
const char *tune_world(const struct tune *tune, struct diagnostics *diagnostics);

/* Reports the mistakes of every level, and adds a line that sums each up. Returns how many levels
 * there are, which may be 0; or -1 if any has an error. */
int examine_world(struct load_request request, struct diagnostics *diagnostics,
                  struct buffer *summary);

/* Adds a line for each land and item, as part of that. */
void summary_add_lands(struct buffer *text, const struct loaded_world *loaded);
