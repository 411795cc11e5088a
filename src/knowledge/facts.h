/* All that a player can know of a map has two forms: the set of lands that each cell may have been
 * dealt, and counts. */
#pragma once

#include "engine/clue.h"
#include "engine/known.h"

enum count_kind {
    COUNT_NUMBER,  /* a counter's */
    COUNT_WARNING, /* or a silence, which allows none */
    COUNT_ANSWER,  /* none of the cells that would have given another answer holds the treasure */
    COUNT_TOTAL    /* of the whole map */
};

/* Of some cells, at least so many and at most so many were dealt one of a set of lands. */
struct count {
    enum count_kind kind;
    int source; /* the cell on which it was told, or GRID_NOWHERE for a total */
    uint64_t lands;
    int least;
    int most;
    int first; /* its cells are a stretch of the facts' `members` */
    int end;
    bool spent; /* the sets already hold all that it says */
};

/* Whether a cell with some set may hold one of a count's lands, and may not. */
static inline bool count_is_undecided(const struct count *count, uint64_t may)
{
    return (may & count->lands) != 0 && (may & ~count->lands) != 0;
}

struct facts {
    size_t cell_count;

    /* A set for each cell. Only the functions below keep `places` and `found` in step with it. */
    uint64_t *may;

    uint64_t treasures; /* a set of lands */
    int places;         /* how many cells may hold one of them */
    int found;          /* the first cell that was known to, or GRID_NOWHERE */

    struct count *counts;
    int count_total;
    size_t count_capacity;
    int *members;
    int member_total;
    size_t member_capacity;
};

/* Facts of a map's size, in which no cell may hold anything yet. End them with facts_free(). */
struct facts facts_of(const struct map *map, uint64_t treasures);
void facts_free(struct facts *facts);

/* Makes some facts a copy of others of the same size. */
void facts_assign(struct facts *facts, const struct facts *source);

/* Gives a cell its set, whatever it had. */
static inline void facts_set(struct facts *facts, int cell, uint64_t lands)
{
    facts->places +=
        ((lands & facts->treasures) != 0) - ((facts->may[cell] & facts->treasures) != 0);
    facts->may[cell] = lands;
    if (facts->found == GRID_NOWHERE && lands != 0 && (lands & ~facts->treasures) == 0) {
        facts->found = cell;
    }
}

/* Keeps only these lands in a cell's set, and returns whether that struck any. A set is never
 * emptied, which only a map that breaks its world's rules could ask for. */
static inline bool facts_narrow(struct facts *facts, int cell, uint64_t lands)
{
    uint64_t left = facts->may[cell] & lands;
    bool strikes = left != 0 && left != facts->may[cell];
    if (strikes) {
        facts_set(facts, cell, left);
    }
    return strikes;
}

/* Adds a count with no cells; and adds a cell to the newest count. */
void facts_add_count(struct facts *facts, struct count count);
void facts_add_member(struct facts *facts, int cell);

bool facts_has_member(const struct facts *facts, const struct count *count, int cell);

/* Adds the count that a clue gives. `shown` is as for clue_if(). */
void facts_add_clue(struct facts *facts, const struct map *map, const struct map *shown,
                    struct clue clue);

/* Adds that just so many cells of the whole map hold one of some lands. */
void facts_add_total(struct facts *facts, uint64_t lands, int total);

/* Adds a count for each warning of an alarm, and one for its silences. */
void facts_add_alarm(struct facts *facts, const struct map *map, const struct census *census,
                     struct alarm alarm);

/* How many of a count's cells surely hold one of its lands, and how many more may. */
struct count_tally {
    int sure;
    int open;
};
struct count_tally facts_tally(const struct facts *facts, const struct count *count);

/* Strikes from the sets what one count by itself cannot allow. Returns whether it struck any. */
bool facts_apply(struct facts *facts, struct count *count);
