/* Reading a record. */
#pragma once

#include "saves/record.h"

/* What the commands of a record that has been read come to. */
struct record_result {
    enum game_status status;
    enum game_status outcome; /* the latest ending that it came to, even if that was undone */
    int moves;                /* at that ending, if there was one */
};

/* Reads a file's bytes, and plays the commands through to check them. Returns the record's loaded
 * world, for the caller to destroy after the record, or NULL after reporting an error. */
struct loaded_world *record_read(struct record *record, struct record_result *result,
                                 const struct land_type *registry, const char *name,
                                 const struct buffer *bytes, struct diagnostics *diagnostics);
