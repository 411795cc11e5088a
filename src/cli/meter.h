/* The progress meter that is shown during a long run. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

/* Fits a session's `watch`, and shows the progress of a slow deal on a terminal. */
void meter_watch_deal(int percent);

/* A long run shows its progress on a terminal, and Ctrl-C cuts it short. */
struct meter {
    int64_t total;
    bool visible;
    int64_t due; /* when to draw next, in milliseconds */
    bool drawn;
};

/* `total` is 0 if it is not known. Otherwise, from the first call on, one Ctrl-C asks for a stop,
 * and a second ends the program. */
struct meter meter_begin(int64_t total);

/* Draws a line over the last, if one is due. */
PRINTF_LIKE(2, 3) void meter_show(struct meter *meter, const char *format, ...);

/* Fits a simulation's `carry_on`, with a struct meter as the context. */
bool meter_update(void *context, int64_t done);

/* Rubs the progress out. */
void meter_end(const struct meter *meter);

bool meter_was_interrupted(void);
