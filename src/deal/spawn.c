/* Choosing lands by weight. */
#include "deal/spawn.h"

#include <assert.h>

#include "engine/grid.h"

enum { SHARE_BYTES = 7, LOW_BITS = 48, CELLS_PER_WORD = 8, UNSETTLED = UINT8_MAX };

/* This is long division, so that nothing overflows. */
uint64_t spawn_share(uint64_t part, uint64_t whole)
{
    uint64_t quotient = 0;
    for (int i = 0; i < SHARE_BYTES; i++) {
        quotient = (quotient << 8) + (part << 8) / whole;
        part = (part << 8) % whole;
    }
    return quotient;
}

static uint8_t land_of(const struct spawn_table *table, uint64_t number)
{
    int i = 0;
    while (number >= table->limits[i]) {
        i++;
    }
    return table->lands[i];
}

void spawn_prepare(struct spawn_table *table, const struct world *world,
                   const struct land *const *by_name, uint64_t lands)
{
    uint64_t total = 0;
    for (int i = 0; i < world->land_count; i++) {
        total += (lands & grid_set_of(world, by_name[i])) != 0 ? by_name[i]->weight : 0;
        table->lands[i] = grid_value(world, by_name[i]);
        table->limits[i] = total;
    }
    assert(total > 0);
    for (int i = 0; i < world->land_count; i++) {
        table->limits[i] = spawn_share(table->limits[i], total);
    }
    for (uint64_t byte = 0; byte <= UINT8_MAX; byte++) {
        uint8_t first = land_of(table, byte << LOW_BITS);
        uint8_t last = land_of(table, ((byte + 1) << LOW_BITS) - 1);
        table->by_byte[byte] = first == last ? first : UNSETTLED;
    }
}

static uint8_t spawn_cell(const struct spawn_table *table, struct random *random, uint64_t byte)
{
    uint8_t land = table->by_byte[byte];
    if (land != UNSETTLED) {
        return land;
    }
    return land_of(table, (byte << LOW_BITS) | (random_next(random) >> (64 - LOW_BITS)));
}

void spawn_row(const struct spawn_table *table, struct random *random, uint8_t *cells, int width)
{
    for (int x = 0; x < width; x += CELLS_PER_WORD) {
        uint64_t word = random_next(random);
        for (int i = 0; i < CELLS_PER_WORD && x + i < width; i++, word >>= 8) {
            cells[x + i] = spawn_cell(table, random, word & UINT8_MAX);
        }
    }
}
