/* Making a random map into a fair hunt: setting its energy, and burying the treasure where no
 * lazy habit finds it. */
#include "deal/fair.h"

#include "base/number.h"
#include "search/par.h"

/* Whether a lazy player finds the treasure, if it is at this site. Their habit is always to make
 * for the cheapest site or, with `clues`, for the cheapest target that would tell anything. */
static bool habit_finds(const struct par *par, int site, int energy, bool clues)
{
    int cell = grid_cell(par->map, par->map->world->start);
    for (unsigned left = par->all_sites; energy > 0;) {
        int next = par_cheapest(par, left, cell, clues);
        energy -= par_walk(par, next, cell);
        if (next == site) {
            return energy > 0;
        }
        energy -= par->targets[next].cost;
        left &= par->targets[next].alike[site];
        cell = par->targets[next].cell;
    }
    return false;
}

/* Moves the treasure to a site, and returns true if both habits fail there. */
static bool bury(struct map *map, const struct par *par, int energy, struct random *random)
{
    int hard[PAR_MOST_SITES];
    int count = 0;
    int treasure = 0;
    for (int site = 0; site < par->site_count; site++) {
        if (!habit_finds(par, site, energy, false) && !habit_finds(par, site, energy, true)) {
            hard[count++] = site;
        }
        treasure = grid_land(map, par->targets[site].cell)->type->wins ? site : treasure;
    }
    int chosen =
        count > 0 ? hard[random_below(random, count)] : random_below(random, par->site_count);
    uint8_t *from = &map->cells[par->targets[treasure].cell];
    uint8_t *to = &map->cells[par->targets[chosen].cell];
    uint8_t ruins = *from;
    *from = *to;
    *to = ruins;
    return count > 0;
}

enum fairness fair_settle(struct map *map, struct random *random, int64_t *effort)
{
    const struct world *world = map->world;
    struct par *par = par_create(map);
    if (par == NULL) {
        return FAIRNESS_NONE;
    }
    int targets = par->target_count;
    *effort += targets * ((int64_t)world->width * world->height +
                          (int64_t)(par->all_sites + 1) * targets / 64);
    int energy = par_need(par, par->all_sites, grid_cell(map, world->start), NULL);
    enum fairness fairness = energy <= world->max_energy ? FAIRNESS_EASY : FAIRNESS_NONE;
    if (fairness != FAIRNESS_NONE) {
        map->energy = number_min(energy + world->spare_energy, world->max_energy);
        fairness = random != NULL && bury(map, par, energy, random) ? FAIRNESS_HARD : fairness;
    }
    par_destroy(par);
    return fairness;
}
