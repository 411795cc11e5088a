/* Turning a file's bytes into text. */
#pragma once

#include "load/source/source.h"

/* Takes in `length` bytes of UTF-8, which a NUL must follow. A byte order mark is dropped, and
 * every line end becomes a line feed. Returns NULL after reporting an error. */
struct source *source_decode(struct parse_context context, const char *name, const char *bytes,
                             size_t length);
