/* Growing lands in patches. A patch starts from one cell, and takes in one of its neighbours at a
 * time, keeping clear of the other patches of its land for as long as there is room to. */
#include "deal/patches.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "deal/spawn.h"
#include "engine/grid.h"

enum { SEED_TRIES = 16, RECENT = 12 };

struct growth {
    struct map *map;
    struct random *random;
    int *patches;    /* for each cell, the number of the patch that has it, or 0 */
    int patch;       /* the number of the one that is growing, */
    int first_patch; /* and of the first of the same land */
    int *unclaimed;  /* every cell that no patch has, and some that one has had since */
    int unclaimed_count;
    int *frontier; /* the neighbours of the patch's cells */
    int frontier_count;
};

uint64_t patches_of(const struct world *world, const struct land *const *by_name)
{
    uint64_t lands = 0;
    const struct land *heaviest = by_name[0];
    bool all = true;
    for (int i = 0; i < world->land_count; i++) {
        lands |=
            by_name[i]->weight > 0 && by_name[i]->patch > 0 ? grid_set_of(world, by_name[i]) : 0;
        all &= by_name[i]->weight == 0 || by_name[i]->patch > 0;
        heaviest = by_name[i]->weight > heaviest->weight ? by_name[i] : heaviest;
    }
    return all ? lands & ~grid_set_of(world, heaviest) : lands;
}

/* How many of a cell's neighbours are in the patches from `first` to `last`. */
static int count_beside(const struct growth *growth, int cell, int first, int last)
{
    int count = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int patch = growth->patches[cell + growth->map->offsets[way]];
        count += patch >= first && patch <= last;
    }
    return count;
}

static bool touches_own_kind(const struct growth *growth, int cell)
{
    return count_beside(growth, cell, growth->first_patch, growth->patch - 1) > 0;
}

/* Returns GRID_NOWHERE if every cell is claimed. */
static int pick_seed(struct growth *growth)
{
    for (int tries = 1; growth->unclaimed_count > 0;) {
        int *cell = &growth->unclaimed[random_below(growth->random, growth->unclaimed_count)];
        if (growth->patches[*cell] != 0) {
            *cell = growth->unclaimed[--growth->unclaimed_count];
        } else if (!touches_own_kind(growth, *cell) || tries++ == SEED_TRIES) {
            return *cell;
        }
    }
    return GRID_NOWHERE;
}

/* It takes the snugger of two: any cell of the frontier, and a recent one. The first fills hollows
 * in, and the second draws the patch out into arms and ridges. */
static int pick_neighbor(struct growth *growth)
{
    int count = growth->frontier_count;
    int any = random_below(growth->random, count);
    int recent = count - 1 - random_below(growth->random, number_min(count, RECENT));
    int patch = growth->patch;
    bool snugger = count_beside(growth, growth->frontier[any], patch, patch) >
                   count_beside(growth, growth->frontier[recent], patch, patch);
    int *chosen = &growth->frontier[snugger ? any : recent];
    int cell = *chosen;
    *chosen = growth->frontier[--growth->frontier_count];
    return cell;
}

/* Grows a patch from a seed, to at most so many cells. Returns how many it got. */
static int grow(struct growth *growth, int seed, uint8_t land, int size)
{
    struct map *map = growth->map;
    bool crowded = touches_own_kind(growth, seed);
    int grown = 0;
    growth->frontier[0] = seed;
    growth->frontier_count = 1;
    while (grown < size && growth->frontier_count > 0) {
        int cell = pick_neighbor(growth);
        if (growth->patches[cell] != 0 || (!crowded && touches_own_kind(growth, cell))) {
            continue;
        }
        growth->patches[cell] = growth->patch;
        map->cells[cell] = land;
        grown++;
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            int next = cell + map->offsets[way];
            if (map->cells[next] != GRID_EDGE && growth->patches[next] == 0) {
                growth->frontier[growth->frontier_count++] = next;
            }
        }
    }
    return grown;
}

/* A share that is no whole number of cells is rounded up or down by chance. */
static void grow_land(struct growth *growth, const struct land *land, uint64_t total_weight)
{
    const struct world *world = growth->map->world;
    uint64_t share = spawn_share(land->weight, total_weight) >> 24;
    int left = (int)((share * (uint64_t)(world->width * world->height) +
                      (random_next(growth->random) >> 32)) >>
                     32);
    growth->first_patch = growth->patch + 1;
    while (left > 0) {
        growth->patch++;
        int size =
            land->patch - land->patch / 4 + random_below(growth->random, land->patch / 2 + 1);
        int seed = pick_seed(growth);
        if (seed == GRID_NOWHERE) {
            return;
        }
        left -= grow(growth, seed, grid_value(world, land), left <= size + size / 2 ? left : size);
    }
}

void patches_grow(struct map *map, const struct land *const *by_name, uint64_t lands,
                  uint64_t total_weight, struct random *random)
{
    const struct world *world = map->world;
    struct growth growth = {map, random, .patches = memory_allocate(map->cell_count, sizeof(int)),
                            .unclaimed = memory_allocate(map->cell_count, sizeof(int)),
                            .frontier =
                                memory_allocate(DIRECTION_COUNT * map->cell_count, sizeof(int))};
    for (int cell = 0; cell < (int)map->cell_count; cell++) {
        growth.unclaimed[growth.unclaimed_count] = cell;
        growth.unclaimed_count += map->cells[cell] != GRID_EDGE;
    }
    for (int i = 0; i < world->land_count; i++) {
        if ((lands & grid_set_of(world, by_name[i])) != 0) {
            grow_land(&growth, by_name[i], total_weight);
        }
    }
    free(growth.patches);
    free(growth.unclaimed);
    free(growth.frontier);
}
