/* Allocation that cannot fail: running out of memory ends the program, here and nowhere else. */
#pragma once

#include <stddef.h>

/* The number of items in an array. */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed memory for `count` items. Release it with free(). */
void *memory_allocate(size_t count, size_t size);

/* Returns `items`, moved if need be to hold `needed` items, and updates `capacity`. */
void *memory_enlarge(void *items, size_t *capacity, size_t needed, size_t size);
static inline void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    return needed <= *capacity ? items : memory_enlarge(items, capacity, needed, size);
}

/* Returns `pointer`, the result of some library's allocation, unless it is NULL. */
void *memory_check(void *pointer);

_Noreturn void memory_exhausted(void);

/* Has `tidy`, which may be NULL, called before the last words, so that they can be seen. */
void memory_before_last_words(void (*tidy)(void));
