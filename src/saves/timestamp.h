/* Reading and writing the time at which a game was started. */
#pragma once

#include <stdbool.h>

/* A time in UTC, such as 2026-12-25T10:30:00.000000Z. As text, these sort in order of time. */
struct timestamp {
    char text[40];
};

struct timestamp timestamp_now(void);

/* The time now, or else the last moment of the day of `earlier`, if that day is over. */
struct timestamp timestamp_on_day_of(struct timestamp earlier);

/* Reads a time as a record holds it, or as PyYAML writes it: 2026-12-25 07:00:00.250000-03:30.
 * PyYAML leaves out a fraction of zero. */
bool timestamp_parse(const char *text, struct timestamp *timestamp);
