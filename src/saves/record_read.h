/* Reading a record, which is the file that holds one saved game. */
#pragma once

#include "saves/record.h"

/* Reads a file's bytes, and plays the commands through to check them. Returns the record's loaded
 * world, for the caller to destroy after the record, or NULL after reporting an error. */
struct loaded_world *record_read(struct record *record, const struct land_type *registry,
                                 const char *name, const struct buffer *bytes,
                                 struct diagnostics *diagnostics);
