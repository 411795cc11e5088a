/* A census tells which of a world's lands can turn up, and what kind of game they make. */
#pragma once

#include "treasure/map.h"

struct census {
    int cells[WORLD_MAX_LANDS]; /* the most cells that each land can have before the first move */
    uint64_t appearing;         /* the set of those lands, with all that they can turn into */
    uint64_t things;            /* the things among them */
    uint64_t treasures;         /* and those that win in some form */
    uint64_t traps;             /* hazards, and lands that look like another and cost energy */
    uint64_t warning;           /* those that have a warning */
    uint64_t clues;             /* those whose visit tells something */
    uint64_t disguised;         /* those that look like another */
    uint64_t ground;            /* the ground that can be dealt */
    uint64_t fillings;          /* those that ground becomes when it is filled */
    int most_treasures;         /* the most cells that hold treasures */

    bool changes;             /* some land has `becomes` */
    bool has_forms_or_things; /* there are forms, things or a `win` */
    bool has_turns;           /* there is a clock, or a thing that takes turns */
    bool tireless;            /* no land changes the energy */
    bool energy_only;         /* all that ever happens is that lands change the energy */

    int asks[LAND_MAX_ITEMS];  /* the most of each item that a `needs`, a case or `win` names */
    int takes[LAND_MAX_ITEMS]; /* the most that one visit takes */

    /* These are of a world, and not of one map. */
    bool drawn;
    uint64_t total_weight;
    int total_count; /* of the ground */
};

struct census census_take(const struct world *world);
struct census census_of_map(const struct map *map);

/* Whether the land with this index appears. */
bool census_has(const struct census *census, int land);

/* The set of a land and all that it can turn into or take the form of. It is empty for NULL. */
uint64_t census_possible_lands(const struct world *world, const struct land *land);

/* Whether a land wins, itself or in any of its forms. */
bool census_is_treasure(const struct land *land);

/* The most of an item that a land asks about, to let the player in or to take a form. */
int census_most_asked(const struct land *land, int item);

/* Whether a world's maps are dealt as puzzles, by `shortest` or by `twists`. */
bool census_deals_puzzles(const struct world *world);

/* Whether they are dealt by swapping cells, as those and hunts by logic are, which is slow. */
bool census_deals_by_swaps(const struct world *world);

/* Whether any of a set of lands is a thing that takes turns. */
bool census_has_mover(const struct world *world, uint64_t lands);
