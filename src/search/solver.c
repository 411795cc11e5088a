/* The solver: the dealer's quick tests first, and the full search only for what they leave. */
#include "search/solver.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "base/number.h"
#include "engine/move.h"
#include "engine/player.h"
#include "search/breadth.h"
#include "search/reach.h"
#include "search/routes.h"
#include "search/shortest.h"
#include "search/trial.h"
#include "treasure/view.h"

/* Takes one part in so many out of a budget. */
static int64_t take_share(int64_t *budget, int parts)
{
    int64_t share = *budget / parts;
    *budget -= share;
    return share;
}

/* Of a full budget, the trial gets just as much as the dealer gives it. So it finds a route on
 * every map that it passed for the dealer. If it fails, a player who never tires is tried: where
 * even they cannot win, nobody can. */
static struct solution solve_by_trial(struct origin origin, bool tireless, int64_t *budget)
{
    struct solution solution = {0};
    int64_t kept = *budget * (SOLVER_BUDGET - REACH_MOST_FOR_TRIAL) / SOLVER_BUDGET;
    *budget -= kept;
    bool found = reach_by_trial(origin, budget, &solution.route) == ANSWER_YES;
    *budget += kept;
    solution.winnable = found ? ANSWER_YES : ANSWER_UNKNOWN;
    if (!found && !tireless) {
        int64_t share = take_share(budget, 4);
        solution.winnable =
            search_tirelessly(origin, &share) == ANSWER_NO ? ANSWER_NO : ANSWER_UNKNOWN;
        *budget += share;
    }
    return solution;
}

/* What the quick tests can tell, with a route if they come on one. */
static struct solution solve_quickly(struct origin origin, int64_t *budget)
{
    const struct map *map = origin.board->map;
    struct census census = census_of_map(map);
    if (!census.energy_only) {
        return solve_by_trial(origin, census.things != 0 && census.tireless, budget);
    }
    struct arena arena = {0};
    struct reach *reach = reach_create(&arena, map);
    struct solution solution = {.winnable = ANSWER_UNKNOWN};
    solution.route = reach_by_direct_route(reach, origin);
    if (solution.route.length > 0) {
        solution.winnable = ANSWER_YES;
    } else if (!census.changes) {
        solution.winnable = reach_by_any_route(reach, origin, budget);
    }
    arena_free(&arena);
    return solution;
}

static bool wins_in_play(const struct map *map, struct route route)
{
    struct game *game = game_create(map);
    bool legal = true;
    for (int i = 0; i < route.length; i++) {
        legal &= game_step(game, route.steps[i]) == STEP_MOVED;
    }
    bool won = game_status(game) == GAME_WON;
    game_destroy(game);
    return legal && won;
}

/* Searches for a route shorter than the solution's, if it has one. Where the trial has found none
 * among things, it is they that are in the way, and an estimate that ignores them is of no use.
 * Nor is one of use for a `win`. A dealt puzzle is searched as it was when it was dealt, which is
 * sure to be within the budget, and gets the very route whose twists were counted then. */
static void improve(struct solution *solution, struct origin origin, int64_t *budget)
{
    struct route shorter = {0};
    bool has_route = solution->route.steps != NULL;
    const struct world *world = origin.board->map->world;
    bool dealt = census_deals_puzzles(world);
    int limit = has_route ? solution->route.length + dealt : INT_MAX;
    bool blindly = (!has_route && origin.board->counts.things > 0) || dealt || world->win != NULL;
    enum answer found =
        (blindly ? search_breadth_first : search_shortest)(origin, limit, budget, &shorter);
    if (found == ANSWER_YES) {
        free(solution->route.steps);
        solution->route = shorter;
    }
    if (found != ANSWER_UNKNOWN) {
        solution->optimal = solution->route.steps != NULL;
        solution->winnable = solution->optimal ? ANSWER_YES : ANSWER_NO;
    }
}

void solver_learn(struct solution *solution, enum game_status status, struct route route)
{
    struct route *best = &solution->route;
    if (status == GAME_WON && (best->steps == NULL || route.length < best->length)) {
        free(best->steps);
        *best = route;
        solution->winnable = ANSWER_YES;
    } else {
        free(route.steps);
    }
}

/* Solves a game from where it stood after so many of its moves. Once the quick tests have found
 * that it can be won, the search goes on only if the `shortest` route is wanted. */
static struct solution solve_after(const struct map *map, const struct view *view, int moves,
                                   bool shortest, int64_t *budget)
{
    struct board board = board_of(map);
    struct origin origin = {&board, .player = player_on(map)};
    for (int i = 0; i < moves; i++) {
        move_make(&board, &origin.player, view_move(view, i).direction);
    }
    struct solution solution = solve_quickly(origin, budget);
    if (solution.winnable == ANSWER_UNKNOWN || (solution.winnable == ANSWER_YES && shortest)) {
        improve(&solution, origin, budget);
    }
    board_free(&board);
    return solution;
}

struct solution solver_search(const struct map *map, int64_t budget)
{
    struct solution solution = solve_after(map, NULL, 0, true, &budget);
    /* Only a land type that breaks the contract of land.h could fail this. */
    assert(solution.route.steps == NULL || wins_in_play(map, solution.route));
    return solution;
}

struct solution solver_search_on(const struct map *map, const struct view *view, int64_t budget)
{
    return solve_after(map, view, view_move_count(view), true, &budget);
}

/* Spends at most half of the budget, to leave some for the next question. */
static enum answer can_still_win(const struct map *map, const struct view *view, int moves,
                                 int64_t *budget)
{
    int64_t share = take_share(budget, 2);
    struct solution solution = solve_after(map, view, moves, false, &share);
    *budget += share;
    free(solution.route.steps);
    return solution.winnable;
}

enum answer solver_can_win(const struct map *map, const struct view *view, int moves,
                           int64_t budget)
{
    return can_still_win(map, view, moves, &budget);
}

/* A game that can be won after some move could be won before it too, so a binary search works. The
 * slip is most often a late one, so the search first steps back by 1, 2, 4 moves and so on. */
struct last_chance solver_last_chance(const struct map *map, const struct view *view,
                                      int64_t budget)
{
    int hopeful = 0;
    struct last_chance chance = {view_move_count(view), true};
    for (int stride = 1; chance.move - hopeful > 1; stride *= 2) {
        stride = number_min(stride, (chance.move - hopeful) / 2);
        int middle = chance.move - stride;
        enum answer answer = can_still_win(map, view, middle, &budget);
        if (answer == ANSWER_YES) {
            hopeful = middle;
        } else {
            chance = (struct last_chance){middle, answer == ANSWER_NO};
        }
    }
    return chance;
}
