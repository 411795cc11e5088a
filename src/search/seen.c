/* A hash table with open addressing: a hash whose slot is taken goes into the next empty one. */
#include "search/seen.h"

#include <stdlib.h>

#include "base/memory.h"

enum { FEWEST_SLOTS = 256 };

static struct seen_slot *slot_for(const struct seen *seen, uint64_t hash)
{
    size_t mask = seen->slot_count - 1;
    size_t slot = (size_t)hash & mask;
    while (seen->slots[slot].energy != 0 && seen->slots[slot].hash != hash) {
        slot = (slot + 1) & mask;
    }
    return &seen->slots[slot];
}

int seen_energy(const struct seen *seen, uint64_t hash)
{
    return seen->used > 0 ? slot_for(seen, hash)->energy : 0;
}

static void grow(struct seen *seen)
{
    struct seen old = *seen;
    seen->slot_count = old.slot_count > 0 ? 2 * old.slot_count : FEWEST_SLOTS;
    seen->slots = memory_allocate(seen->slot_count, sizeof *old.slots);
    for (size_t i = 0; i < old.slot_count; i++) {
        if (old.slots[i].energy != 0) {
            *slot_for(seen, old.slots[i].hash) = old.slots[i];
        }
    }
    free(old.slots);
}

void seen_note(struct seen *seen, uint64_t hash, int energy)
{
    if (4 * seen->used >= 3 * seen->slot_count) {
        grow(seen);
    }
    struct seen_slot *slot = slot_for(seen, hash);
    seen->used += slot->energy == 0;
    *slot = (struct seen_slot){hash, energy};
}
