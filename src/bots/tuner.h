/* The tuner searches for a win rate. It knows nothing of worlds: only knobs, and a way to try them.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A number that may be changed. A weight counts in millionths, and any other in ones. */
struct knob {
    const char *key;
    int64_t usual; /* its value before any tuning */
    int64_t value;
    int64_t least;
    int64_t most;
    bool proportional; /* it is ratios that matter, as with a weight */
};

struct tuning {
    struct knob *knobs; /* the first is preferred, if it is enough alone */
    int knob_count;
    double target; /* from 0 to 1 */
    int64_t games; /* the most that one setting gets */

    /* The first takes up the knobs as they stand, and returns false if that world is no good. The
     * second then gives the wins in some of its games. */
    bool (*prepare)(void *context);
    int64_t (*play)(void *context, int64_t first, int64_t count);
    void *context;
};

/* Turns as few knobs as it can, and leaves them at the nearest setting that it found. Returns the
 * win rate there less the target, which is only roughly known if it is far from 0. */
double tuner_run(const struct tuning *tuning);
