/* The cells in which a warning allows a hidden hazard. While the scout plans, it draws the hazards
 * in on the map that it knows, so that every search keeps off them with no rule of its own. */
#pragma once

#include "engine/known.h"

/* The odds against a cell are how many share the blame for a warning, or this if one is known. */
enum { PERILS_LONGEST_ODDS = DIRECTION_COUNT + 1 };

struct peril {
    int cell;
    uint8_t hazard;
    uint8_t shown;
};

/* Starts zeroed. free() `items` when done. */
struct perils {
    struct peril *items;
    size_t count;
    size_t capacity;
};

/* Draws in those with these odds or shorter. Rub them out before the view is used again. */
void perils_draw(struct perils *perils, struct known *known, int odds);
void perils_rub_out(const struct perils *perils, struct known *known);
