/* The steps of drawing one map. docs/generator.md gives the procedure, which must never change. */
#pragma once

#include "base/arena.h"
#include "engine/board.h"
#include "engine/diamond.h"
#include "engine/random.h"

/* First, lands are chosen by weight. They share the numbers below 2^56 in proportion to their
 * weights. The top byte of such a number nearly always settles the land, so the other 48 bits are
 * drawn only when it does not. */
struct spawn_table {
    uint8_t lands[WORLD_MAX_LANDS];   /* indexes into the world's lands */
    uint64_t limits[WORLD_MAX_LANDS]; /* where each one's share ends */
    uint8_t by_byte[256];             /* the land for each top byte that settles it */
};

/* Shares the numbers out among the world's lands, or `at_start` among those that a game can start
 * on. At least one of them must have a weight. `by_name` lists the lands in the order of their
 * names. */
void spawn_prepare(struct spawn_table *table, const struct world *world,
                   const struct land *const *by_name, bool at_start);
void spawn_row(const struct spawn_table *table, struct random *random, uint8_t *cells, int width);

/* Next, the lands that have a `count` are scattered, each within its distances from the start.
 * */
struct scatter;
struct scatter *scatter_create(struct arena *arena, const struct map *map,
                               const struct land *const *by_name);
void scatter_place(struct scatter *scatter, struct map *map, struct random *random);

/* Then the things are, with a spare board on which to find the free cells. Returns false if there
 * is no room for them all. */
bool scatter_things(struct scatter *scatter, struct map *map, struct board *board,
                    struct random *random);

/* The distances from the start at which a counted land can be put, however the others fall. */
struct span scatter_widest_range(const struct map *map, const struct land *land);

/* Last, the draw of a fair world is made into a fair hunt. It cannot be if it has no par within the
 * world's max_energy. It is hard if there is a site at which two lazy ways of playing both fail. */
enum fairness { FAIRNESS_NONE, FAIRNESS_EASY, FAIRNESS_HARD };

/* Gives a fair map its start energy. Unless `random` is NULL, it also moves the treasure to a site
 * chosen by chance, which is a hard one if there is any. Adds the work done to `effort`. */
enum fairness fair_settle(struct map *map, struct random *random, int64_t *effort);
