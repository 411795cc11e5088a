/* Where the treasure and hidden hazards can still be, going only by what the player was shown. */
#pragma once

#include "base/arena.h"
#include "base/number.h"
#include "search/par.h"

struct whereabouts {
    const struct view *view;
    struct span range; /* of its distances from the start, as the world states them */
    uint64_t lands;    /* those that are sought; 0 at the start of a game */
    bool *fits;        /* for each cell: the range and the clues allow it */

    /* Those cells, in row order, less the ones that were seen to be empty at the last sifting. */
    struct position *cells;
    int count;
    int clues_read;
    int found; /* after an update: treasure that shows as itself, or GRID_NOWHERE */
};

/* For the games of one view. Its memory is the arena's. */
struct whereabouts whereabouts_of(struct arena *arena, const struct view *view);

/* Starts again, for a set of lands: in the treasure's range, or else anywhere. */
void whereabouts_begin(struct whereabouts *where, uint64_t lands, bool in_range);

/* Drops the cells that have been seen to be empty, and those that the view's clue with this
 * index rules out. */
enum { WHEREABOUTS_NO_CLUE = -1 };
void whereabouts_sift(struct whereabouts *where, int clue);

/* Whether a cell, in the fog, under a disguise or just as it shows, may hold what is sought. */
bool whereabouts_include(const struct whereabouts *where, int cell);

/* Begins if need be, for the treasure, and sifts by every new clue. If there may be several
 * treasures, two clues can mean different ones, so only the latest counts. */
void whereabouts_update(struct whereabouts *where);

/* After an update: whether a cell can be the treasure's, and the set of a fair hunt's sites that
 * can. */
bool whereabouts_allow(const struct whereabouts *where, int cell);
unsigned whereabouts_sites(const struct whereabouts *where, const struct par *par);
