/* The seed from which a map is dealt. It may be given as a word, a number or a date. */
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

/* The day of the week that a seed is a date of, from 1 for Monday; or else 0. */
int seed_weekday(const struct seed *seed);

/* The seed that a dealt level has, given that of any level of its pack. The first has the bare
 * text, and each later one has "/" and its number at the end. */
struct seed seed_of_level(const struct seed *last, int level);

/* A short seed from the system's entropy. Returns false, with errno set, if there is none. */
bool seed_random(struct seed *seed);
