/* Choosing lands by weight, a byte of randomness for each cell.
 *
 * The lands share the numbers below 2^56 in proportion to their weights. The top byte of such a
 * number nearly always settles the land, so the other 48 bits are drawn only when it does not. */
#pragma once

#include <stdint.h>

#include "engine/random.h"
#include "treasure/world.h"

struct spawn_table {
    uint8_t lands[WORLD_MAX_LANDS];   /* indexes into the world's lands */
    uint64_t limits[WORLD_MAX_LANDS]; /* where each one's share ends */
    uint8_t by_byte[256];             /* the land for each top byte that settles it */
};

/* Shares the numbers out among `lands`, in that order. At least one must have a weight. */
void spawn_prepare(struct spawn_table *table, const struct world *world,
                   const struct land *const *lands, int count);

void spawn_row(const struct spawn_table *table, struct random *random, uint8_t *cells, int width);
