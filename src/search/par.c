/* Working out par. Between one thing learnt and the next, the best that a player can do is to take
 * a cheapest way. Whatever they pass on it can only tell them more, so only the costs from target
 * to target matter. Each thing learnt leaves fewer sites, so the sets are worked out smallest
 * first. */
#include "search/par.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/clue.h"

const struct land *par_site_land(const struct world *world)
{
    for (int i = 0; i < world->land_count; i++) {
        if (world->lands[i].type->wins && world->lands[i].looks_like != NULL) {
            return world->lands[i].looks_like;
        }
    }
    return NULL;
}

/* Works out which sites a target cannot tell apart. Digging a site tells that one from the rest. */
static void sort_out_answers(const struct par *par, struct target *target)
{
    const struct map *map = par->map;
    struct clue clue = clue_of_cell(map, target->cell);
    int64_t answers[PAR_MOST_SITES];
    for (int site = 0; site < par->site_count; site++) {
        int cell = par->targets[site].cell;
        answers[site] = cell == target->cell
                            ? -1
                            : clue_number(clue_if(clue, map, grid_position(map->stride, cell)));
    }
    for (int site = 0; site < par->site_count; site++) {
        for (int other = 0; other < par->site_count; other++) {
            target->alike[site] |= (uint16_t)((answers[other] == answers[site]) << other);
        }
    }
}

/* Lists the sites or else the clues, and disguises the treasure as it goes. Returns false if there
 * are more than `most`. */
static bool list_targets(struct par *par, bool sites, int most)
{
    struct map *map = par->map;
    const struct land *site = par_site_land(map->world);
    most += par->target_count;
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        if (!map->open[map->cells[cell]]) {
            continue;
        }
        if (grid_land(map, cell)->type->wins) {
            map->cells[cell] = grid_value(map->world, site);
        }
        struct effect effect = grid_effect(map, cell);
        bool is_site = grid_land(map, cell) == site;
        if (sites ? is_site : !is_site && effect.locates) {
            if (par->target_count == most) {
                return false;
            }
            par->targets[par->target_count++] =
                (struct target){cell, grid_land(map, cell), .cost = -effect.gain};
        }
    }
    return true;
}

static int first_of(unsigned sites)
{
    int site = 0;
    while ((sites >> site & 1) == 0) {
        site++;
    }
    return site;
}

bool par_tells(const struct par *par, unsigned sites, int target)
{
    return (target < par->site_count && (sites >> target & 1) != 0) ||
           (sites & ~(unsigned)par->targets[target].alike[first_of(sites)]) != 0;
}

/* The energy that a player beside a target needs, to enter it and still be sure to win. It must be
 * enough for the worst answer that the target can give. If the treasure is there, 1 is enough. Any
 * other answer leaves a smaller set of sites, and `standing` already holds the need for each such
 * set, for a player who stands on each target. */
static int need_to_enter(const struct par *par, const int *standing, unsigned sites, int target)
{
    int need = 1;
    unsigned left = target < par->site_count ? sites & ~(1U << target) : sites;
    while (left != 0) {
        unsigned told = left & par->targets[target].alike[first_of(left)];
        need = number_max(need, par->targets[target].cost +
                                    standing[(int)told * par->target_count + target]);
        left &= ~told;
    }
    return number_min(need, WAYS_NONE);
}

/* A set is a smaller number than any set that contains it, so counting up meets it first. */
static void work_out(struct par *par)
{
    int count = par->target_count;
    size_t size = (size_t)(par->all_sites + 1) * (size_t)count;
    int *standing = memory_allocate(size, sizeof(int));
    int *walks = memory_allocate((size_t)count * (size_t)count, sizeof(int));
    par->needs = memory_allocate(size, sizeof(int));
    for (int i = 0; i < count * count; i++) {
        walks[i] = par_walk(par, i % count, par->targets[i / count].cell);
    }
    for (unsigned sites = 1; sites <= par->all_sites; sites++) {
        int *needs = &par->needs[(size_t)sites * (size_t)count];
        for (int target = 0; target < count; target++) {
            needs[target] = par_tells(par, sites, target)
                                ? need_to_enter(par, standing, sites, target)
                                : WAYS_NONE;
        }
        for (int from = 0; from < count; from++) {
            int least = WAYS_NONE;
            for (int target = 0; target < count; target++) {
                least = number_min(least, walks[from * count + target] + needs[target]);
            }
            standing[(int)sites * count + from] = least;
        }
    }
    free(standing);
    free(walks);
}

/* A par with only its targets listed, or NULL if the map can have none. */
static struct par *survey(const struct map *map)
{
    struct par *par = memory_allocate(1, sizeof *par);
    par->map = map_copy(map);
    bool good = list_targets(par, true, PAR_MOST_SITES);
    par->site_count = par->target_count;
    par->all_sites = (1U << par->site_count) - 1;
    if (!good || par->site_count < PAR_FEWEST_SITES || !list_targets(par, false, PAR_MOST_CLUES) ||
        map_land_at(par->map, map->world->start) == par_site_land(map->world)) {
        par_destroy(par);
        return NULL;
    }
    return par;
}

bool par_has_sites(const struct map *map)
{
    struct par *par = survey(map);
    bool has = par != NULL;
    par_destroy(par);
    return has;
}

struct par *par_create(const struct map *map)
{
    struct par *par = survey(map);
    if (par == NULL) {
        return NULL;
    }
    par->tolls = memory_allocate(map->cell_count, sizeof *par->tolls);
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        par->tolls[cell] =
            map->open[map->cells[cell]] ? -grid_effect(par->map, cell).gain : WAYS_CLOSED;
    }
    for (int i = 0; i < par->target_count; i++) {
        par->targets[i].ways = ways_to(par->map, par->tolls, par->targets[i].cell);
        sort_out_answers(par, &par->targets[i]);
    }
    work_out(par);
    return par;
}

void par_destroy(struct par *par)
{
    if (par != NULL) {
        for (int i = 0; i < par->target_count; i++) {
            free(par->targets[i].ways.lengths);
        }
        map_destroy(par->map);
        free(par->tolls);
        free(par->needs);
        free(par);
    }
}

int par_walk(const struct par *par, int target, int cell)
{
    return ways_cost(&par->targets[target].ways, cell);
}

/* Of two targets with equal needs, the nearer in steps is chosen. So a player who asks again after
 * each step gets there, even over ground that costs nothing. */
int par_need(const struct par *par, unsigned sites, int cell, int *next)
{
    int64_t least = (int64_t)WAYS_NONE * WAYS_UNIT;
    for (int target = 0; target < par->target_count; target++) {
        int64_t need = par->targets[target].ways.lengths[cell] +
                       (int64_t)par->needs[(int)sites * par->target_count + target] * WAYS_UNIT;
        if (need < least && next != NULL) {
            *next = target;
        }
        least = need < least ? need : least;
    }
    return (int)(least / WAYS_UNIT);
}

int par_need_to_step(const struct par *par, unsigned sites, int cell)
{
    for (int target = 0; target < par->target_count; target++) {
        if (par->targets[target].cell == cell && par_tells(par, sites, target)) {
            return par->needs[(int)sites * par->target_count + target];
        }
    }
    return par->tolls[cell] + par_need(par, sites, cell, NULL);
}

int par_cheapest(const struct par *par, unsigned sites, int cell, bool clues)
{
    int best = first_of(sites);
    int64_t least = INT64_MAX;
    for (int i = 0; i < par->target_count; i++) {
        bool wanted =
            clues ? par_tells(par, sites, i) : i < par->site_count && (sites >> i & 1) != 0;
        int64_t way =
            par->targets[i].ways.lengths[cell] + (int64_t)par->targets[i].cost * WAYS_UNIT;
        if (wanted && way < least) {
            best = i;
            least = way;
        }
    }
    return best;
}
