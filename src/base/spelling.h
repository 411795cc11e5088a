/* Matching words as people type them, and "did you mean". */
#pragma once

#include <stdbool.h>

/* Whether `typed` is `keyword` but for letter case, '-' or ' ' for '_', or British spelling. */
bool spelling_is(const char *typed, const char *keyword);

/* The index of the keyword that `typed` is, in a list that ends with NULL, or -1. */
int spelling_find(const char *typed, const char *const *keywords);

/* 1 for yes, true or on, 0 for no, false or off, and otherwise -1. */
int spelling_boolean(const char *typed);
extern const char *const spelling_booleans[];

enum { SPELLING_LONGEST_LIST = 400 };

/* A search for the word that was meant. Set `typed`, zero the rest, and offer each candidate. */
struct guess {
    const char *typed;
    const char *best; /* NULL while nothing is close */
    int distance;
    char candidates[SPELLING_LONGEST_LIST + 256]; /* the first few, with commas between */
};

void spelling_offer(struct guess *guess, const char *candidate);
