/* A long run: its progress on a terminal, and Ctrl-C to cut it short. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct progress {
    int64_t total;
    bool visible;
    int64_t due; /* when to draw next, in milliseconds */
    bool drawn;
};

/* From the first call on, one Ctrl-C asks for a stop, and a second ends the program. */
struct progress progress_begin(int64_t total);

/* Fits a simulation's `carry_on`, with a struct progress as the context. */
bool progress_update(void *context, int64_t done);

/* Rubs the progress out. */
void progress_end(const struct progress *progress);

bool progress_was_interrupted(void);
