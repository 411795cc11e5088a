/* A time in UTC, such as 2026-12-25T10:30:00.000000Z. As text, these sort in order of time. */
#pragma once

#include <stdbool.h>

struct timestamp {
    char text[40];
};

struct timestamp timestamp_now(void);

/* Reads a date and time as YAML and RFC 3339 write them, in any zone. */
bool timestamp_parse(const char *text, struct timestamp *timestamp);
