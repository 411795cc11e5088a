/* Seeds and times, which say what game a record is of. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The number that the dealer takes, and the text by which people share it. */
struct seed {
    uint64_t number;
    char text[256]; /* printable, and seed_parse() reads it as the same number */
};

/* A decimal number below 2^64 is itself. Anything else is a word, and is hashed. */
struct seed seed_parse(const char *text);
struct seed seed_of_number(uint64_t number);
uint64_t seed_hash_word(const char *word);

/* The date in UTC, as a word: of a day counted from 1970, or of today. */
enum { SEED_SECONDS_IN_DAY = 24 * 60 * 60 };
struct seed seed_of_day(int64_t day);
struct seed seed_daily(void);

/* The day that it is now; and the day that a seed is the date of, or -1. */
int64_t seed_today(void);
int64_t seed_day(const struct seed *seed);

/* A short seed from the system's entropy. Returns false, with errno set, if there is none. */
bool seed_random(struct seed *seed);

/* A time in UTC, such as 2026-12-25T10:30:00.000000Z. As text, these sort in order of time. */
struct timestamp {
    char text[40];
};

struct timestamp timestamp_now(void);

/* The time now, or else the last moment of the day of `earlier`, if that day is over. */
struct timestamp timestamp_on_day_of(struct timestamp earlier);

/* Reads a date and time as YAML and RFC 3339 write them, in any zone. */
bool timestamp_parse(const char *text, struct timestamp *timestamp);
