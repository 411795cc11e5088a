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
};

/* Adds a file's bytes to `bytes`, or reports why not. `descriptor` stays open. */
bool source_read_descriptor(struct diagnostics *diagnostics, const char *name, int descriptor,
                            struct buffer *bytes);
bool source_read_path(struct diagnostics *diagnostics, const char *path, struct buffer *bytes);

/* A source that holds `text` just as it is. */
struct source *source_of_text(struct arena *arena, const char *name, const char *text);

/* Decodes `length` bytes, which a NUL must follow. It reads UTF-8 and UTF-16, with or without a
 * byte order mark, and Windows-1252. Returns NULL after reporting an error. */
struct source *source_decode(struct parse_context context, const char *name, const char *bytes,
                             size_t length);

/* Reads and decodes a file. Returns NULL after reporting an error. */
struct source *source_load(struct parse_context context, const char *path);
