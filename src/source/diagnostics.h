/* Diagnostics: gathered while a file is read, then printed in the file's order. */
#ifndef SOURCE_DIAGNOSTICS_H
#define SOURCE_DIAGNOSTICS_H

#include <stdbool.h>
#include <stdio.h>

#include "base/buffer.h"
#include "source/location.h"

/* Starts zeroed. It keeps no pointer into the sources, so it may outlive them. */
struct report {
    struct diagnostic *items;
    size_t count;
    size_t capacity;
    size_t errors;
    size_t dropped;   /* how many came after the report was full */
    bool errors_only; /* while set, warnings are ignored */
    bool kept_latest;
};

/* A place with no source is blamed on the program as a whole. */
void report_error(struct report *report, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);
void report_warning(struct report *report, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Says how to mend the latest diagnostic. Each call adds a line. */
void report_help(struct report *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds the diagnostics to `text`, with every control character from outside made harmless. */
void report_render(struct report *report, struct buffer *text, bool color);

/* Prints the diagnostics to standard error, and empties the report. */
void report_flush(struct report *report, bool color);
void report_free(struct report *report);

#endif
