/* A long run's progress. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

/* Fits a session's `watch`, and shows the progress of a slow deal on a terminal. */
void progress_watch_deal(int percent);

/* A long run shows its progress on a terminal, and Ctrl-C cuts it short. */
struct progress {
    int64_t total;
    bool visible;
    int64_t due; /* when to draw next, in milliseconds */
    bool drawn;
};

/* `total` is 0 if it is not known. Otherwise, from the first call on, one Ctrl-C asks for a stop,
 * and a second ends the program. */
struct progress progress_begin(int64_t total);

/* Draws a line over the last, if one is due. */
PRINTF_LIKE(2, 3) void progress_show(struct progress *progress, const char *format, ...);

/* Fits a simulation's `carry_on`, with a struct progress as the context. */
bool progress_update(void *context, int64_t done);

/* Rubs the progress out. */
void progress_end(const struct progress *progress);

bool progress_was_interrupted(void);
