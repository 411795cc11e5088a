/* Choosing lands by weight. */
#pragma once

#include "base/random.h"
#include "treasure/world.h"

/* The lands share the numbers below 2^56 in proportion to their
 * weights. The top byte of such a number nearly always settles the land, so the other 48 bits are
 * drawn only when it does not. */
struct spawn_table {
    uint8_t lands[WORLD_MAX_LANDS];   /* indexes into the world's lands */
    uint64_t limits[WORLD_MAX_LANDS]; /* where each one's share ends */
    uint8_t by_byte[256];             /* the land for each top byte that settles it */
};

/* Shares the numbers out among a set of lands, of which at least one must have a weight. `by_name`
 * lists the world's lands in the order of their names. */
void spawn_prepare(struct spawn_table *table, const struct world *world,
                   const struct land *const *by_name, uint64_t lands);
void spawn_row(const struct spawn_table *table, struct random *random, uint8_t *cells, int width);

/* floor(2^56 * part / whole) */
uint64_t spawn_share(uint64_t part, uint64_t whole);
