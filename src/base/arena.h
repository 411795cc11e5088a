/* An arena allocator: many allocations that are all freed together. */
#pragma once

#include "base/buffer.h"

/* Starts zeroed. */
struct arena {
    void **blocks;
    size_t count;
    size_t capacity;
};

/* Takes over a block from malloc(), and returns it. */
void *arena_adopt(struct arena *arena, void *block);

/* Zeroed memory for `count` items. */
void *arena_allocate(struct arena *arena, size_t count, size_t size);

/* A copy of `length` bytes, with a NUL after them. */
char *arena_copy(struct arena *arena, const char *text, size_t length);

/* A text made as by printf(). */
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Takes over the text of a buffer, and leaves the buffer empty. */
char *arena_keep(struct arena *arena, struct buffer *buffer);

/* Frees all that it holds. It can then be used again. */
void arena_free(struct arena *arena);
