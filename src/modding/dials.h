/* The keys of a world that tuning may turn. */
#pragma once

#include "analysis/tuner.h"
#include "world/load.h"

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

/* The start energy and the weights, or in a fair world the spare. */
void dials_add_usual(struct dials *dials);

/* A key that may lie between two ends, in millionths. Returns false after reporting why not. */
bool dials_add_named(struct dials *dials, const char *key, const int64_t ends[2],
                     struct diagnostics *diagnostics);

/* The world as the dials stand, or NULL if that is refused. */
struct loaded_world *dials_load(const struct dials *dials);

/* Adds the flags that give that world, each after a space. */
void dials_add_flags(const struct dials *dials, struct buffer *text);
