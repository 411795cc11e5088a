/* Par: the least energy with which some way of playing wins, whichever site holds the treasure.
 *
 * The targets are the sites, in row order, and then the clues. A set of sites has a bit for each.
 * Nothing here tells the treasure's site from the others, so a bot may use it. */
#pragma once

#include "engine/grid.h"

enum {
    PAR_FEWEST_SITES = 2,
    PAR_MOST_SITES = 12,
    PAR_MOST_CLUES = 99,
    PAR_MOST_TARGETS = PAR_MOST_SITES + PAR_MOST_CLUES,
    PAR_MOST_CELLS = 2500,
    PAR_NEVER = 1 << 29 /* a cost or a need that no energy meets */
};

struct target {
    int cell;
    const struct land *land;        /* as it shows */
    int cost;                       /* of entering it, if the treasure is not there */
    uint16_t alike[PAR_MOST_SITES]; /* for each site, those that this cannot tell from it */
    int64_t *ways;                  /* for each cell, the cheapest way to beside this */
};

struct par {
    struct map *map; /* as it shows */
    int site_count;
    int target_count;
    unsigned all_sites;
    struct target targets[PAR_MOST_TARGETS];
    int *needs; /* for each set of sites and each target: the energy needed beside it, to enter it
                   next */
};

/* The land that the treasure of a fair world looks like. */
const struct land *par_site_land(const struct world *world);

/* False if a map has too few or too many sites, too many clues, or starts on a site. */
bool par_has_sites(const struct map *map);

/* NULL for such a map. */
struct par *par_create(const struct map *map);
void par_destroy(struct par *par);

/* What the cheapest way from a cell to beside a target costs, and its first step. */
int par_walk(const struct par *par, int target, int cell);
enum direction par_step(const struct par *par, int target, int cell);

/* Whether entering a target would tell anything, with these sites left. */
bool par_tells(const struct par *par, unsigned sites, int target);

/* The energy that makes the win sure from a cell, and in `next`, unless NULL, where to go. */
int par_need(const struct par *par, unsigned sites, int cell, int *next);

/* The cheapest to walk to of the sites left or, with `clues`, of all the targets that tell. */
int par_cheapest(const struct par *par, unsigned sites, int cell, bool clues);
