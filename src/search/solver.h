/* The solver, which sees the whole map and allows any route. Its work is counted in steps and not
 * in time, so its answers are the same on every machine. */
#pragma once

#include <stdint.h>

#include "search/routes.h"
#include "treasure/game.h"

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

/* Takes over the route of a game on the same map, and keeps it if it is the shortest win known. */
void solver_learn(struct solution *solution, enum game_status status, struct route route);

/* The last of a lost game's moves before which it could still be won. */
struct last_chance {
    int move;     /* from 1 */
    bool certain; /* if not, the budget ran out, and there may have been a later one */
};

/* `view` shows a game on `map` that can no longer be won. The map must be winnable. */
struct last_chance solver_last_chance(const struct map *map, const struct view *view,
                                      int64_t budget);
