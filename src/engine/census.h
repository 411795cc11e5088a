/* Which of a world's lands can turn up on its maps. */
#pragma once

#include "treasure/map.h"

struct census {
    int cells[WORLD_MAX_LANDS]; /* the most that a fresh map has of each land */
    uint64_t appearing;         /* the set of those lands, with all their fates */
    uint64_t things;            /* the things among them */
    uint64_t treasures;         /* and those that win in some form */
    int most_treasures;         /* the most cells that hold those */
    bool changes;               /* some land that appears has `becomes` */

    /* For each item, the most that such a land asks about, to let the player in or to take a form;
     * and the most that one takes. */
    int asks[LAND_MAX_ITEMS];
    int takes[LAND_MAX_ITEMS];

    bool drawn; /* the map is a layout, so the lands' counts and distances say nothing of it */
    uint64_t total_weight;
    int total_count; /* of the ground */
};

struct census census_take(const struct world *world);
bool census_has(const struct census *census, int land);

/* The same for one map, but with no totals. */
struct census census_of_map(const struct map *map);

/* The ordinary ground that most of some cells hold, or NULL. A tie goes to the one that comes
 * first. Unless `things` is NULL, a cell that has one there is not counted. */
const struct land *census_commonest_ground(const struct world *world, const uint8_t *cells,
                                           int count, const struct land *const *things);

/* A land's fates are the set of itself and all that it can turn into or show as, however often. */
uint64_t census_fates(const struct world *world, const struct land *land);

/* Whether a land wins, itself or in any of its forms. */
bool census_is_treasure(const struct land *land);

/* Whether a land gives, takes or asks about an item. */
bool census_uses_item(const struct land *land, int item);

/* Whether there is a clock, or any of a set of lands has forms or is a thing. */
bool census_is_lively(const struct world *world, uint64_t lands);

/* Whether there is a clock, or any of a set of lands takes turns. Then the player can wait. */
bool census_is_restless(const struct world *world, uint64_t lands);

/* Whether the lands that appear are not lively, and each has an effect that is energy only. */
bool census_is_energy_only(const struct census *census, const struct map *map);

/* Whether no land that appears changes the energy. */
bool census_is_tireless(const struct census *census, const struct world *world);
