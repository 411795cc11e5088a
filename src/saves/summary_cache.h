/* A file of summaries, so that a long history opens at once. Deleting it loses nothing. */
#pragma once

#include "saves/summary.h"

struct summary_cache {
    struct summary *items; /* in order of path */
    size_t count;
};

/* It lies in `arena`, and is empty if the file is missing, damaged, or from another release. */
struct summary_cache summary_cache_read(struct arena *arena);

/* The summary of a file, or NULL if there is none with that stamp. */
const struct summary *summary_cache_find(struct summary_cache cache, const char *path,
                                         const char *stamp);

/* Replaces the file. A failure costs only time, so it is not reported. */
void summary_cache_write(struct summary_cache cache);
