/* Tuning a world. */
#pragma once

#include "bots/simulator.h"
#include "load/source/diagnostics.h"
#include "modding/knobs.h"

struct tune {
    struct knobs knobs;
    struct simulation simulation; /* with one bot, no world, and no games unless the user said */
    double target;                /* in percent */
};

struct tuned {
    int64_t games; /* 0 after reporting that there is nothing to tune */
    double rate;   /* in percent, on seeds that the search did not use */
    bool reached;
    const char *why_not; /* if no knob can change how this bot fares; or else NULL */
};

/* Turns the knobs as near to the target as it can. The simulation's `carry_on` hears of the games
 * so far, but cannot stop it. */
struct tuned tune_knobs(const struct tune *tune, struct diagnostics *diagnostics);

/* Does that, and returns the tuned world in YAML; or reports the nearest that it found, and returns
 * NULL. */
const char *tune_world(const struct tune *tune, struct diagnostics *diagnostics);
