/* What follows from all that a player has been shown. The map's marks, `look`, the bots, hints and
 * the review all ask here. It is made from a view, and so cannot give a secret away.
 *
 * In a hunt by logic the player does the thinking. There the facts are kept as they were told, and
 * only a reasoner, working on a copy, draws conclusions from them. */
#pragma once

#include "base/number.h"
#include "knowledge/facts.h"
#include "search/par.h"

struct knowledge {
    const struct view *view;
    const struct map *map; /* as it shows */
    const struct census *census;
    struct span range; /* the treasure's distances from the start, as the world states them */
    struct facts facts;

    /* Every cell that may hold the treasure is in this list, in row order. Some that no longer can
     * are dropped only by knowledge_list_places(). */
    struct position *places;
    int listed;

    int *clue_numbers; /* for each cell, 1 + the index of the clue that was last read there, or 0 */

    /* With several treasures, none lies nearer than the radius to the centre. */
    struct position clear_center;
    int clear_radius;

    /* How much of the view has been taken in. */
    int game_number;
    int glimpses_read;
    int clues_read;
    int alarms_read;
};

/* For all the games of one view, which must outlive it. End it with knowledge_free(). */
struct knowledge knowledge_of(const struct view *view, struct span range);
void knowledge_free(struct knowledge *knowledge);

/* Takes in what is new in the view. All that follows here needs that to have been done. */
void knowledge_update(struct knowledge *knowledge);

/* The set of lands that a cell may hold now. */
static inline uint64_t knowledge_lands(const struct knowledge *knowledge, int cell)
{
    uint64_t alike = known_lookalikes(knowledge->view, cell);
    uint64_t lands = alike & (knowledge->facts.may[cell] | knowledge->census->fillings);
    return lands != 0 ? lands : alike; /* A visit has changed it from what it was dealt. */
}

/* Those of them that it does not show. */
uint64_t knowledge_hidden(const struct knowledge *knowledge, int cell);

/* Whether a cell may hold a treasure; and the set of a fair hunt's sites that may. */
bool knowledge_allows_treasure(const struct knowledge *knowledge, int cell);
unsigned knowledge_sites(const struct knowledge *knowledge, const struct par *par);

/* Leaves in `places` just the cells that may hold a treasure. */
void knowledge_list_places(struct knowledge *knowledge);

/* Whether a clue was read on a cell, and if so, which. */
bool knowledge_clue_at(const struct knowledge *knowledge, int cell, struct clue *clue);

/* Whether a cell plainly holds no trap: by the look of it, or by one 0 or one silence. */
bool knowledge_is_plainly_safe(const struct knowledge *knowledge, int cell);
