/* Where the treasure can still be, going only by what the player has been shown. */
#pragma once

#include "engine/diamond.h"
#include "engine/known.h"
#include "search/par.h"

struct whereabouts {
    const struct known *known;
    struct span range;           /* of its distances from the start, as the world states them */
    uint64_t lands;              /* those that are sought; 0 at the start of a game */
    uint64_t hides[GRID_VALUES]; /* for each land, the sought ones that look like it */
    bool *fits;                  /* for each cell: the range and the clues allow it */

    /* Those cells, in row order, less the ones that were seen to be empty at the last sifting. */
    struct position *cells;
    int count;
    int clues_read;
    int found; /* after an update: treasure in plain view, or GRID_NOWHERE */
};

/* For the games of one view. End with whereabouts_free(). */
void whereabouts_create(struct whereabouts *where, struct view *view);
void whereabouts_free(struct whereabouts *where);

/* Starts again, for a set of lands: in the treasure's range, or else anywhere. */
void whereabouts_begin(struct whereabouts *where, uint64_t lands, bool in_range);

/* Drops the cells that have been seen to be empty, and those that a clue rules out, if given. */
void whereabouts_sift(struct whereabouts *where, const struct clue *clue);

/* Whether a cell, in the fog or under a disguise, may hold what is sought. */
bool whereabouts_include(const struct whereabouts *where, int cell);

/* Does all that for the treasure, with every clue. If there may be several treasures, two clues can
 * mean different ones, so only the latest counts. */
void whereabouts_update(struct whereabouts *where);

/* After an update: whether a cell can be the treasure's, and the set of a fair hunt's sites that
 * can. */
bool whereabouts_allow(const struct whereabouts *where, int cell);
unsigned whereabouts_sites(const struct whereabouts *where, const struct par *par);
