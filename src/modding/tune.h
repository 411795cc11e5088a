/* Tuning a world: name a difficulty, and get the world that has it. */
#pragma once

#include "analysis/simulator.h"
#include "modding/dials.h"

struct tune {
    struct dials dials;
    struct simulation simulation; /* with one bot, no world, and no games unless the user said */
    double target;                /* in percent */
    bool whole;                   /* write a world that stands alone, even if less would do */
};

/* Turns the dials, and adds the tuned world to `yaml`; or reports the nearest that it found, and
 * returns false. The simulation's `carry_on` hears of the games so far, but cannot stop it. */
bool tune_world(const struct tune *tune, struct buffer *yaml, struct diagnostics *diagnostics);
