/* The positions that a search has met, each known by a hash, with the most energy that it was met
 * with. If two positions have the same 64 bits they count as one, which is too rare to matter. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. free() its slots when done. */
struct seen {
    struct seen_slot {
        uint64_t hash;
        int energy; /* 0 in an empty slot */
    } * slots;
    size_t slot_count;
    size_t used;
};

/* 0 for a position that has not been met. */
int seen_energy(const struct seen *seen, uint64_t hash);
void seen_note(struct seen *seen, uint64_t hash, int energy);
