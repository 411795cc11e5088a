/* Parsing the values that --sweep and --vary give a key, and stepping through them. */
#pragma once

#include "cli/options.h"

/* It is written as KEY=A..B, KEY=A..B:STEP or KEY=A,B,C. */
struct sweep {
    const char *key;
    struct words values;
    int at;    /* the value being tried */
    int width; /* of its column */
};

/* Each of these returns false after reporting a wrong call. */
bool sweep_parse(struct sweep *sweep, const char *argument, struct arena *arena,
                 struct diagnostics *diagnostics);

/* A bare range, as its two ends in millionths, the lower first. */
bool sweep_parse_ends(const char **key, int64_t ends[2], const char *argument, struct arena *arena,
                      struct diagnostics *diagnostics);

/* Moves on to the next combination. After the last, returns false and goes back to the first. */
bool sweep_advance(struct sweep *sweeps, int count);
