/* Matching words as people type them. */
#include "base/spelling.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"

enum { LONGEST_WORD = 32 };

static int fold(char character)
{
    if (character >= 'A' && character <= 'Z') {
        return character - 'A' + 'a';
    }
    return character == '-' || character == ' ' ? '_' : (unsigned char)character;
}

static bool same_word(const char *a, const char *b)
{
    for (; fold(*a) == fold(*b); a++, b++) {
        if (*a == '\0') {
            return true;
        }
    }
    return false;
}

bool spelling_is(const char *typed, const char *keyword)
{
    return same_word(typed, keyword) ||
           (same_word(typed, "colour") && same_word(keyword, "color")) ||
           (same_word(typed, "grey") && same_word(keyword, "gray"));
}

int spelling_find(const char *typed, const char *const *keywords)
{
    for (int i = 0; keywords[i] != NULL; i++) {
        if (spelling_is(typed, keywords[i])) {
            return i;
        }
    }
    return -1;
}

const char *const spelling_booleans[] = {"no", "yes", "false", "true", "off", "on", NULL};

int spelling_boolean(const char *typed)
{
    int index = spelling_find(typed, spelling_booleans);
    return index < 0 ? -1 : index % 2;
}

/* The fewest slips between two short words: a letter added, dropped, changed, or swapped. */
static int count_slips(const char *a, int a_length, const char *b, int b_length)
{
    int slips[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int fewest = number_min(slips[i - 1][j], slips[i][j - 1]) + 1;
            fewest = number_min(fewest, slips[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1])));
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1])) {
                fewest = number_min(fewest, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = fewest;
        }
    }
    return slips[a_length][b_length];
}

void spelling_offer(struct guess *guess, const char *candidate)
{
    size_t used = strlen(guess->candidates);
    if (used <= SPELLING_LONGEST_LIST) {
        bool last = used + (used > 0 ? 2 : 0) + strlen(candidate) > SPELLING_LONGEST_LIST;
        snprintf(&guess->candidates[used], sizeof guess->candidates - used, "%s%s%s",
                 used > 0 ? ", " : "", candidate, last ? ", ..." : "");
    }
    int typed_length = (int)strnlen(guess->typed, LONGEST_WORD + 1);
    int length = (int)strnlen(candidate, LONGEST_WORD + 1);
    if (typed_length > LONGEST_WORD || length > LONGEST_WORD) {
        return;
    }
    int distance = count_slips(guess->typed, typed_length, candidate, length);
    bool close = distance <= number_max(1, number_max(typed_length, length) / 3);
    if (close && (guess->best == NULL || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}
