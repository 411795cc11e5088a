/* Diagnostics: gathered while a file is read, then printed in the file's order. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"
#include "base/spelling.h"
#include "load/source/location.h"

/* Starts zeroed. It keeps no pointer into the sources, so it may outlive them. */
struct diagnostics {
    struct arena arena; /* holds their texts */
    struct diagnostic *items;
    size_t count;
    size_t capacity;
    size_t errors;
    size_t dropped;   /* how many came after the list was full */
    bool errors_only; /* while set, warnings are ignored */
    bool mute;        /* nothing is kept but the count of errors, so there is nothing to free */
    bool kept_latest;
    int level;           /* while above 0, each diagnostic notes that it was found in this level */
    const char *weekday; /* and likewise this day of the week, unless it is NULL */
};

/* For work whose mistakes nobody is to hear of. It lasts to the end of the enclosing block. */
#define UNHEARD (&(struct diagnostics){.mute = true})

/* A location with no source is blamed on the program as a whole. */
void report_error(struct diagnostics *diagnostics, struct location location, const char *format,
                  ...) PRINTF_LIKE(3, 4);
void report_warning(struct diagnostics *diagnostics, struct location location, const char *format,
                    ...) PRINTF_LIKE(3, 4);

/* Says how to mend the latest diagnostic. Each call adds a line. */
void report_help(struct diagnostics *diagnostics, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds "did you mean" to the latest diagnostic or, if nothing was close, lists the choices. */
void report_guess(const struct guess *guess, struct diagnostics *diagnostics);

/* The same, after guessing among a list of keywords that ends with NULL. */
void report_guess_among(const char *typed, const char *const *keywords,
                        struct diagnostics *diagnostics);

/* Hands their memory to an arena, after which nothing may be added; and lists such diagnostics
 * again among others, without counting their errors. */
void diagnostics_keep_in(struct diagnostics *diagnostics, struct arena *arena);
void diagnostics_repeat(struct diagnostics *diagnostics, const struct diagnostics *earlier);

/* Forgets the warnings that were found in one level. */
void diagnostics_drop_level(struct diagnostics *diagnostics, int level);

/* The message of the latest error, or "". */
const char *diagnostics_last_error(const struct diagnostics *diagnostics);

/* Adds the diagnostics to `text`, with every control character from outside made harmless, and
 * forgets them. */
void diagnostics_take(struct diagnostics *diagnostics, struct buffer *text, bool color);

/* Prints the diagnostics to standard error, and forgets them. */
void diagnostics_flush(struct diagnostics *diagnostics, bool color);
void diagnostics_free(struct diagnostics *diagnostics);
