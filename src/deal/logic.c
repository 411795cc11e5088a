/* Making a draw into a hunt by logic: swap two cells, play the map through, and keep the swap
 * unless the map is then further from its aim. */
#include "deal/logic.h"

#include <stdlib.h>

#include "base/number.h"
#include "deal/swap.h"
#include "knowledge/stages.h"

/* Once the aim is met, only a small part of the budget may go on making the map less dull. */
enum { BUDGET = 200000000, POLISH_PER_CLUE = 3000000, COST_OF_A_SWAP = 100 };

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

static bool meets_aim(const struct world *world, const struct stages *stages)
{
    return stages->won && miss_of_aim(world, stages) == 0;
}

/* What makes a hunt with an aim less of a pleasure: a last step that needs no numbers, more than
 * one 0, and many clues that are read with no thought between them. */
static int dullness(const struct stages *stages)
{
    return (stages->rivals == 0) + number_max(stages->zeros - 1, 0) +
           number_max(2 * stages->clues / 3 - stages->count, 0);
}

/* Dullness counts only once the aim has been met, or it would hinder the search for that. */
static int miss_of(const struct world *world, const struct stages *stages, bool polishing)
{
    if (!world->sets_insights) {
        return stages->won ? 0 : 1 + stages->unvisited;
    }
    return miss_of_aim(world, stages) + (polishing ? dullness(stages) : 0) + (stages->won ? 0 : 2);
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
    struct map *kept = map_copy(map);
    struct stages now = best;
    bool polishing = meets_aim(world, &best);
    while (miss_of(world, &now, true) > 0 &&
           deal.effort < (polishing ? number_min(POLISH_PER_CLUE * best.clues, BUDGET) : BUDGET)) {
        struct swap swap;
        deal.effort += COST_OF_A_SWAP;
        if (!swap_at_random(map, random, &swap)) {
            continue;
        }
        struct stages stages = stager_play(stager, map, world->depth, &deal.effort);
        int worse = miss_of(world, &stages, polishing) - miss_of(world, &now, polishing);
        if (is_better(world, &stages, &best)) {
            best = stages;
            polishing = meets_aim(world, &best);
            grid_assign(kept, map);
        }
        if (worse <= 0 || (worse <= SETBACK && random_below(random, ODDS_OF_A_SETBACK) == 0)) {
            now = stages;
        } else {
            swap_back(map, swap);
        }
        if (watch != NULL) {
            watch(number_min((int)(100 * deal.effort / BUDGET), 99));
        }
    }
    grid_assign(map, kept);
    map_destroy(kept);
    stager_destroy(stager);
    deal.hopeless = !best.won;
    deal.insights = best.insights;
    deal.depth = best.depth;
    deal.off_aim = !polishing;
    return deal;
}
