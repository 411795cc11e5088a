/* What a simulation, or a look at a few maps, says of a world. */
#ifndef ANALYSIS_VERDICT_H
#define ANALYSIS_VERDICT_H

#include "analysis/simulator.h"

enum verdict {
    VERDICT_NONE, /* it takes all three bots to tell */
    VERDICT_HOPELESS,
    VERDICT_TOO_EASY,
    VERDICT_LUCK,
    VERDICT_SKILL
};

enum verdict verdict_of(const struct simulation *simulation, const struct tally *tally);

/* Wilson's 95% interval for a rate, from 0 to 1. `games` must be above 0. */
struct interval {
    double low;
    double high;
};
struct interval verdict_interval(int64_t won, int64_t games);

/* What the deals of the first few seeds show. It stops after three if all of them are hopeless. */
struct survey {
    int maps;
    int64_t draws;
    int hopeless; /* the maps for which every draw failed */
    int farms;    /* the maps with two neighbours between which energy can be gathered for ever */
};
struct survey verdict_survey(const struct world *world, uint64_t seed);

#endif
