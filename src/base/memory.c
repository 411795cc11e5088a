/* Allocation that cannot fail: running out of memory prints a message and ends the program. */
#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

static void (*tidy_up)(void);

void memory_before_last_words(void (*tidy)(void))
{
    tidy_up = tidy;
}

void memory_exhausted(void)
{
    if (tidy_up != NULL) {
        tidy_up();
    }
    fputs("treasure: error: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *memory_check(void *pointer)
{
    if (pointer == NULL) {
        memory_exhausted();
    }
    return pointer;
}

void *memory_allocate(size_t count, size_t size)
{
    return memory_check(calloc(count > 0 ? count : 1, size));
}

void *memory_enlarge(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed > SIZE_MAX / 2 / size) {
        memory_exhausted();
    }
    size_t doubled = *capacity > 0 ? 2 * *capacity : FIRST_CAPACITY;
    *capacity = needed > doubled ? needed : doubled;
    return memory_check(realloc(items, *capacity * size));
}
