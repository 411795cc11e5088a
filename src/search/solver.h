/* The solver, which sees the whole map and allows any route. Its work is counted in steps and not
 * in time, so its answers are the same on every machine. */
#pragma once

#include <stdint.h>

#include "bots/bot.h"
#include "treasure/dealer.h"
#include "treasure/view.h"

enum { SOLVER_BUDGET = 3000000 };

struct solution {
    enum answer winnable;
    struct route route; /* the best found, and proved by playing it; the caller frees its steps */
    bool optimal;       /* it is proved that no route is shorter */
};

struct solution solver_search(const struct map *map, int64_t budget);

/* The same, for the rest of a game on that map. */
struct solution solver_search_on(const struct map *map, const struct view *view, int64_t budget);

/* Whether that game could be won once so many of its moves were made. */
enum answer solver_can_win(const struct map *map, const struct view *view, int moves,
                           int64_t budget);

/* The same as the first, but where the budget is not enough, the scout's game counts too. */
struct solution solver_solve(const struct map *map, int64_t budget);

/* Whether a deal's map can be won as its world asks. The dealer's own tests may miss a win, so a
 * map that failed them is searched in full. */
enum answer solver_judge_deal(struct deal deal);

/* Whether a deal with that answer may not be played. A puzzle must be known to have a route, but
 * any other map gets the benefit of the doubt. */
bool solver_refuses_deal(struct deal deal, enum answer winnable);

/* Takes over the route of a game on the same map, and keeps it if it is the shortest win known. */
void solver_learn(struct solution *solution, struct outcome game);

/* The last of a lost game's moves before which it could still be won. */
struct last_chance {
    int move;     /* from 1 */
    bool certain; /* if not, the budget ran out, and there may have been a later one */
};

/* `view` shows a game on `map` that can no longer be won. The map must be winnable. */
struct last_chance solver_last_chance(const struct map *map, const struct view *view,
                                      int64_t budget);
