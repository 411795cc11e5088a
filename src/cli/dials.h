/* The keys of a world that tune may turn. */
#pragma once

#include "analysis/tuner.h"
#include "cli/job.h"

struct dial {
    const char *key;
    int64_t unit;  /* in millionths */
    int64_t usual; /* the world's own value, in units */
};

struct dials {
    struct dial *items;
    struct knob *knobs; /* one for each */
    int count;
};

/* Those that --vary names or else the usual ones, for the session's world. Reports any refusal. */
enum exit_status dials_choose(struct dials *dials, const struct job *job);

/* KEY=VALUE for each dial that is turned. */
struct words dials_turned(const struct dials *dials, struct arena *arena);
