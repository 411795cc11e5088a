/* Turning a file's bytes into text. */
#pragma once

#include <stdint.h>

#include "load/source/source.h"

/* Takes in `length` bytes of UTF-8, which a NUL must follow. A byte order mark is dropped, and
 * every line end becomes a line feed. Returns NULL after reporting an error. */
struct source *source_decode(struct parse_context context, const char *name, const char *bytes,
                             size_t length);

/* A text in which each control character, and each byte that is not UTF-8, has been replaced. */
struct decoded {
    struct source *source;
    bool flawed;        /* There was such a thing, */
    size_t flaw_offset; /* and this is where the first one is, */
    int32_t flaw;       /* and what it was. */
};

/* source_decode() is the first of these and then the last. */
struct decoded source_decode_loosely(struct arena *arena, const char *name, const char *bytes,
                                     size_t length);
struct location decoded_flaw(struct decoded decoded);
struct source *decoded_if_sound(struct diagnostics *diagnostics, struct decoded decoded);
