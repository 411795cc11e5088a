/* The frontier of a search: numbers go in, and the largest comes out first.
 * A search packs its priority into the high bits, and what it stands for into the low ones. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. Set `count` to 0 to empty it, and free() `keys` when done. */
struct heap {
    uint64_t *keys;
    size_t count;
    size_t capacity;
};

void heap_push(struct heap *heap, uint64_t key);

/* The heap must not be empty. */
uint64_t heap_pop(struct heap *heap);
