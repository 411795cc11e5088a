/* Reading a file into a source. Worlds, settings and saved games all come in through here. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "load/source/diagnostics.h"
#include "load/source/location.h"

enum { SOURCE_MAX_BYTES = 16 * 1024 * 1024 };

/* What every reader of files needs: somewhere to keep what it makes, and somewhere to complain. */
struct parse_context {
    struct arena *arena;
    struct diagnostics *diagnostics;
    bool exact_names; /* names keep their case, for a record holds them just as they were played */
};

/* Adds a file's bytes to `bytes`, or reports why not. `descriptor` stays open. */
bool source_read_descriptor(struct diagnostics *diagnostics, const char *name, int descriptor,
                            struct buffer *bytes);
bool source_read_path(struct diagnostics *diagnostics, const char *path, struct buffer *bytes);
