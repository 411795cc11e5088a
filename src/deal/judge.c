/* Deciding whether a dealt map can be won, and so whether its seed is refused. */
#include "deal/judge.h"

#include <stdlib.h>

#include "search/solver.h"

enum answer judge_deal(struct deal deal)
{
    if (!deal.hopeless || deal.map->world->fair || deal.map->world->logic) {
        return deal.hopeless ? ANSWER_NO : ANSWER_YES;
    }
    struct solution solution = solver_search(deal.map, SOLVER_BUDGET);
    free(solution.route.steps);
    return solution.winnable;
}

bool judge_refuses(struct deal deal, enum answer winnable)
{
    return winnable == ANSWER_NO ||
           (winnable == ANSWER_UNKNOWN && census_deals_puzzles(deal.map->world));
}
