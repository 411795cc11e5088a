/* Turning a file's bytes into text, however an editor or a mail program saved them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

enum decode_result {
    DECODE_OK,
    DECODE_GUESSED, /* the bytes are not Unicode, and were read as Windows-1252 */
    DECODE_INVALID, /* some bytes make no character */
    DECODE_CONTROL  /* there is a control character other than a tab or a line end */
};

struct decoding {
    enum decode_result result;
    size_t offset;     /* where in the text the guess or the trouble first shows */
    int32_t character; /* for DECODE_CONTROL */
};

/* Adds `bytes`, which a NUL must follow, to `text` as UTF-8 with "\n" for every line end. Reads
 * UTF-8 and UTF-16, with or without a byte order mark, and Windows-1252. Stops at any trouble. */
struct decoding decode(const char *bytes, size_t length, struct buffer *text);
