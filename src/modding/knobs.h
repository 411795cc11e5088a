/* The keys of a world that tuning may turn. */
#pragma once

#include "bots/tuner.h"
#include "load/world/load.h"

struct knobs {
    struct load_request request;
    const struct loaded_world *loaded; /* what that gives */
    struct arena *arena;               /* which holds the rest */
    struct knob *items;
    int count;
};

/* With room for the usual knobs, or for `named` others. */
struct knobs knobs_create(struct load_request request, const struct loaded_world *loaded,
                          struct arena *arena, int named);

/* The start energy and the weights, or in a fair world the spare. A dealt puzzle has none. */
void knobs_add_usual(struct knobs *knobs);

/* A key that may lie between two ends, in millionths. Returns false after reporting why not. */
bool knobs_add_named(struct knobs *knobs, const char *key, const int64_t ends[2],
                     struct diagnostics *diagnostics);

/* The world as the knobs stand, or NULL if that is refused. */
struct loaded_world *knobs_load(const struct knobs *knobs);

/* KEY=VALUE for each knob that is turned, and how many those are. */
const char **knobs_turned(const struct knobs *knobs, int *count);
