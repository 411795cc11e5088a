/* Many allocations that are freed together. */
#pragma once

#include <stddef.h>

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

void arena_free(struct arena *arena);
