/* An arena allocator: many allocations that are all freed together. */
#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void *arena_adopt(struct arena *arena, void *block)
{
    arena->blocks = memory_grow(arena->blocks, &arena->capacity, arena->count + 1, sizeof block);
    arena->blocks[arena->count++] = block;
    return block;
}

void *arena_allocate(struct arena *arena, size_t count, size_t size)
{
    return arena_adopt(arena, memory_allocate(count, size));
}

char *arena_copy(struct arena *arena, const char *text, size_t length)
{
    return memcpy(arena_allocate(arena, length + 1, 1), text, length);
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    return arena_keep(arena, &text);
}

char *arena_keep(struct arena *arena, struct buffer *buffer)
{
    return arena_adopt(arena, buffer_release(buffer));
}

void arena_free(struct arena *arena)
{
    for (size_t i = 0; i < arena->count; i++) {
        free(arena->blocks[i]);
    }
    free(arena->blocks);
    *arena = (struct arena){0};
}
