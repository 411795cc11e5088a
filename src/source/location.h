/* A decoded file, and places in it. */
#ifndef SOURCE_LOCATION_H
#define SOURCE_LOCATION_H

#include <stdbool.h>
#include <stddef.h>

struct source {
    const char *name;
    char *text; /* UTF-8, with "\n" for every line end */
    size_t length;
    int order; /* among the files of one world, a higher one overrides a lower */
};

struct place {
    const struct source *source;
    size_t offset; /* in bytes */
    int line;      /* from 1; 0 stands for the file as a whole */
    int column;    /* from 1, in characters */
};

/* For a diagnostic about a file that was never read. It lasts to the end of the enclosing block. */
#define PLACE_OF_PATH(path) place_of_file(&(struct source){.name = (path)})

struct place place_of_file(const struct source *source);
struct place place_of_start(const struct source *source);

/* These two walk from a known place, so they are quick when the one sought is near. */
struct place place_at_offset(struct place from, size_t offset);
struct place place_at_line(struct place from, int line, int column);

/* The text from a place to the end of its file. */
const char *place_text(struct place place);

/* Of two places, the one that overrides the other. A place with no source is the earliest. */
struct place place_later(struct place a, struct place b);

#endif
