/* A binary max-heap, which is the priority queue of the searches. */
#include "base/heap.h"

#include <assert.h>

#include "base/memory.h"

void heap_push(struct heap *heap, uint64_t key)
{
    heap->keys = memory_grow(heap->keys, &heap->capacity, heap->count + 1, sizeof *heap->keys);
    size_t at = heap->count++;
    for (; at > 0 && heap->keys[(at - 1) / 2] < key; at = (at - 1) / 2) {
        heap->keys[at] = heap->keys[(at - 1) / 2];
    }
    heap->keys[at] = key;
}

uint64_t heap_pop(struct heap *heap)
{
    assert(heap->count > 0);
    uint64_t *keys = heap->keys;
    size_t count = --heap->count;
    uint64_t largest = keys[0];
    uint64_t last = keys[count];
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        /* `last` still lies just past the end, so child + 1 is always safe to read. */
        child += keys[child + 1] > keys[child];
        if (keys[child] <= last) {
            break;
        }
        keys[at] = keys[child];
        at = child;
    }
    keys[at] = last;
    return largest;
}
