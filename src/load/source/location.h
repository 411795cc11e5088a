/* A decoded file, and locations in it. */
#pragma once

#include <stddef.h>

#include "base/arena.h"

struct source {
    const char *name;
    char *text; /* UTF-8, with "\n" for every line end */
    size_t length;
    int order; /* among the files of one world, a higher one overrides a lower */

    /* A text that the program has made from a user's file tells where each of its parts came from.
     */
    const struct source_part *parts;
    size_t part_count;
};

struct location {
    const struct source *source;
    size_t offset; /* in bytes */
    int line;      /* from 1; 0 stands for the file as a whole */
    int column;    /* from 1, in characters */
};

struct source_part {
    size_t offset; /* at which it begins */
    struct location origin;
};

/* The same place in the file that the user wrote. */
struct location location_for_user(struct location location);

/* For a diagnostic about the program as a whole. */
#define NOWHERE ((struct location){0})

/* For a diagnostic about a file that was never read. It lasts to the end of the enclosing block. */
#define LOCATION_OF_PATH(path) location_of_file(&(struct source){.name = (path)})

struct location location_of_file(const struct source *source);
struct location location_of_start(const struct source *source);

/* These walk from a known location, so they are quick when the one sought is near. */
struct location location_at_offset(struct location from, size_t offset);
struct location location_after(struct location from, size_t bytes);
struct location location_at_line(struct location from, int line, int column);

/* The text from a location to the end of its file. */
const char *location_text(struct location location);

/* Of two locations, the one that overrides the other. A location with no source is the earliest. */
struct location location_later(struct location a, struct location b);

/* A source that holds `text` just as it is. */
struct source *source_of_text(struct arena *arena, const char *name, const char *text);
