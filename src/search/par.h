/* Par: the least energy with which some way of playing wins, whichever site holds the treasure.
 *
 * The targets are the sites, in row order, and then the clues. A set of sites has a bit for each.
 * Nothing here tells the treasure's site from the others, so a bot may use it. */
#pragma once

#include "search/ways.h"

enum {
    PAR_FEWEST_SITES = 2,
    PAR_MOST_SITES = 12,
    PAR_MOST_CLUES = 99,
    PAR_MOST_TARGETS = PAR_MOST_SITES + PAR_MOST_CLUES,
    PAR_MOST_CELLS = 2500
};

struct target {
    int cell;
    const struct land *land;        /* as it shows */
    int cost;                       /* of entering it, if the treasure is not there */
    uint16_t alike[PAR_MOST_SITES]; /* for each site, the set that gets the same answer here */
    struct ways ways;               /* to this target */
};

struct par {
    struct map *map; /* as it shows */
    int *tolls;      /* for each cell */
    int site_count;
    int target_count;
    unsigned all_sites;
    struct target targets[PAR_MOST_TARGETS];

    /* For each set of sites that may be left, and each target: the energy with which a player
     * beside that target can enter it and still be sure to win. */
    int *needs;
};

/* The land that the treasure of a fair world looks like. */
const struct land *par_site_land(const struct world *world);

/* False if a map has too few or too many sites, too many clues, or starts on a site. */
bool par_has_sites(const struct map *map);

/* Returns NULL for a map that fails that test. Free the result with par_destroy(). */
struct par *par_create(const struct map *map);
void par_destroy(struct par *par);

/* What the cheapest way from a cell to beside a target costs. */
int par_walk(const struct par *par, int target, int cell);

/* Whether entering a target would tell anything, with these sites left. */
bool par_tells(const struct par *par, unsigned sites, int target);

/* The energy that makes the win sure from a cell. Sets `next`, unless it is NULL, to the target to
 * make for. */
int par_need(const struct par *par, unsigned sites, int cell, int *next);

/* The energy with which a player beside a cell can step into it and still be sure to win, whatever
 * they find there. */
int par_need_to_step(const struct par *par, unsigned sites, int cell);

/* The site left that is cheapest to walk to and enter. With `clues`, any target that would tell
 * something counts too. */
int par_cheapest(const struct par *par, unsigned sites, int cell, bool clues);
