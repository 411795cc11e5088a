/* The steps of drawing one map. docs/generator.md gives the procedure, which must never change. */
#pragma once

#include "base/arena.h"
#include "base/random.h"
#include "engine/board.h"
#include "engine/diamond.h"
#include "treasure/dealer.h"

/* First, lands are chosen by weight. They share the numbers below 2^56 in proportion to their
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

/* The lands that have a `patch` are left out of that, and are grown over the others. If there are
 * no others, the heaviest serves as them. */
uint64_t patches_of(const struct world *world, const struct land *const *by_name);
void patches_grow(struct map *map, const struct land *const *by_name, struct random *random);

/* Next, the lands that have a `count` are scattered, each within its distances from the start. */
struct scatter;
struct scatter *scatter_create(struct arena *arena, const struct map *map,
                               const struct land *const *by_name);
void scatter_place(struct scatter *scatter, struct map *map, struct random *random);

/* Then the things are, with a spare board on which to find the free cells. Returns false if there
 * is no room for them all. */
bool scatter_things(struct scatter *scatter, struct map *map, struct board *board,
                    struct random *random);

/* Whether a position is within a land's own distances. Any is, for a land that has no count. */
bool scatter_allows(const struct map *map, const struct land *land, struct position position);

/* The distances from the start at which a counted land can be put, however the others fall. */
struct span scatter_widest_range(const struct map *map, const struct land *land);

/* Runs the breadth-first search on a board at its start, and adds its work to `effort`, which may
 * not pass `most`. Returns the moves of the shortest route if they are below `limit`, and otherwise
 * 0. */
int puzzle_measure(struct board *board, int limit, int64_t *effort, int64_t most);

/* Last, the draw of a puzzle has its cells swapped until its route is as long as the world asks.
 * `watch`, unless it is NULL, hears what percent of the budget is spent. */
struct deal puzzle_shape(struct map *map, struct board *board, struct random *random,
                         void (*watch)(int percent));

/* Has a dealer's puzzles watched in that way. */
void dealer_watch(struct dealer *dealer, void (*watch)(int percent));

/* Or the draw of a fair world is made into a fair hunt. It cannot be if it has no par within the
 * world's max_energy. It is hard if there is a site at which two lazy ways of playing both fail. */
enum fairness { FAIRNESS_NONE, FAIRNESS_EASY, FAIRNESS_HARD };

/* Gives a fair map its start energy. Unless `random` is NULL, it also moves the treasure to a site
 * chosen by chance, which is a hard one if there is any. Adds the work done to `effort`. */
enum fairness fair_settle(struct map *map, struct random *random, int64_t *effort);
