/* What a simulation says of a world. */
#pragma once

#include "bots/simulator.h"

enum verdict {
    VERDICT_NONE, /* it takes the three usual bots to tell, and a whole run of enough games */
    VERDICT_TOO_LONG,
    VERDICT_HOPELESS,
    VERDICT_TOO_EASY,
    VERDICT_LUCK,
    VERDICT_SKILL,
    VERDICT_SHORT_PUZZLE,
    VERDICT_PUZZLE
};

struct verdict_words {
    const char *name; /* NULL for none */
    const char *meaning;
};
extern const struct verdict_words verdict_words[];

enum verdict verdict_of(const struct simulation *simulation, const struct tally *tally);

/* Wilson's 95% interval for a rate, from 0 to 1. `games` must be above 0. */
struct interval {
    double low;
    double high;
};
struct interval verdict_interval(int64_t won, int64_t games);
