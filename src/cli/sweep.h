/* The argument of --sweep: KEY=A..B or KEY=A,B,C. */
#ifndef CLI_SWEEP_H
#define CLI_SWEEP_H

#include "cli/options.h"

struct sweep {
    const char *key;
    struct words values;
};

/* Returns false after reporting a wrong call. */
bool sweep_parse(struct sweep *sweep, const char *argument, struct arena *arena,
                 struct diagnostics *diagnostics);

#endif
