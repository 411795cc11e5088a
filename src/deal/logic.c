/* Making a draw into a hunt by logic: swap two cells, play the map through, and keep the swap
 * unless the map is then further from its aim. */
#include "deal/logic.h"

#include <stdlib.h>

#include "base/number.h"
#include "deal/swap.h"
#include "knowledge/stages.h"

/* Once the aim is met, only a small part of the budget may go on making the map less dull. */
enum { BUDGET = 150000000, POLISH_PER_CLUE = 2000000, COST_OF_A_SWAP = 100 };

/* One swap in so many is kept though it is a little worse, which is the way out of a dead end. */
enum { ODDS_OF_A_SETBACK = 100, SETBACK = 2 };

/* How far some stages are from what `insights` asks for. */
static int miss_of_aim(const struct world *world, const struct stages *stages)
{
    if (!world->sets_insights) {
        return 0;
    }
    bool too_shallow = world->insights > 0 && stages->depth < world->depth;
    return 2 * abs(stages->insights - world->insights) + 2 * too_shallow + 2 * stages->unread +
           number_max((stages->clues + 1) / 2 - stages->count, 0);
}

/* What makes a hunt with an aim less of a pleasure: a last step that needs no numbers, more than
 * one 0, and many clues that are read with no thought between them. */
static int dullness(const struct stages *stages)
{
    return (stages->rivals == 0) + number_max(stages->zeros - 1, 0) +
           number_max(2 * stages->clues / 3 - stages->count, 0);
}

static int miss_of(const struct world *world, const struct stages *stages)
{
    if (!world->sets_insights) {
        return stages->won ? 0 : 1 + stages->unvisited;
    }
    return miss_of_aim(world, stages) + dullness(stages) + (stages->won ? 0 : 2);
}

/* Of two maps that need no guess, the nearer to the aim is better, and then the less dull. */
static bool is_better(const struct world *world, const struct stages *one,
                      const struct stages *other)
{
    int nearer = miss_of_aim(world, other) - miss_of_aim(world, one);
    return one->won &&
           (!other->won || nearer > 0 || (nearer == 0 && dullness(one) < dullness(other)));
}

struct deal logic_shape(struct map *map, struct random *random, void (*watch)(int percent))
{
    const struct world *world = map->world;
    struct stager *stager = stager_create(map);
    struct deal deal = {map, .draws = 1};
    struct stages best = stager_play(stager, map, world->depth, &deal.effort);
    struct map *best_map = map_copy(map);
    int miss = miss_of(world, &best);
    while (miss > 0 && deal.effort < (best.won && miss_of_aim(world, &best) == 0
                                          ? number_min(POLISH_PER_CLUE * best.clues, BUDGET)
                                          : BUDGET)) {
        struct swap swap;
        deal.effort += COST_OF_A_SWAP;
        if (!swap_at_random(map, random, &swap)) {
            continue;
        }
        struct stages stages = stager_play(stager, map, world->depth, &deal.effort);
        int after = miss_of(world, &stages);
        if (is_better(world, &stages, &best)) {
            best = stages;
            grid_assign(best_map, map);
        }
        if (after <= miss ||
            (after <= miss + SETBACK && random_below(random, ODDS_OF_A_SETBACK) == 0)) {
            miss = after;
        } else {
            swap_back(map, swap);
        }
        if (watch != NULL) {
            watch(number_min((int)(100 * deal.effort / BUDGET), 99));
        }
    }
    grid_assign(map, best_map);
    map_destroy(best_map);
    stager_destroy(stager);
    deal.hopeless = !best.won;
    deal.insights = best.insights;
    deal.depth = best.depth;
    deal.off_aim = !best.won || miss_of_aim(world, &best) > 0;
    return deal;
}
