/* What energy and items are worth to the scout, in points. */
#pragma once

#include "bots/plan.h"

struct worth {
    const struct world *rules;
    int toll;                   /* what a costly step takes on average */
    int plenty;                 /* more energy than this is worth nothing, */
    int enough[LAND_MAX_ITEMS]; /* and likewise for each item */
    int dear[LAND_MAX_ITEMS];   /* what the treasure needs */
    int *energy_worth;          /* for each amount up to plenty */
};

void worth_create(struct worth *worth, struct arena *arena, const struct view *view);

/* What a later state of the player is worth, as seen from the present one. */
int worth_of(const struct worth *worth, const struct player *now, const struct player *player);

/* All that is held as one amount of energy, to tell progress from going in circles. */
int worth_as_energy(const struct worth *worth, int energy, const int *items);
