/* Working out a hint: the solver's in a puzzle, and otherwise the scout's. */
#include "play/hint.h"

#include <stdlib.h>

#include "bots/scout.h"
#include "engine/known.h"
#include "engine/rules.h"
#include "search/solver.h"

/* Outside a puzzle the solver is first asked only whether the game is lost, which must be quick. */
enum { SMALL_BUDGET = SOLVER_BUDGET / 20 };

/* A new scout learns all that it needs from the knowledge, and its view. */
static struct advice ask_scout(struct knowledge *knowledge)
{
    struct scout *scout = scout_create(knowledge);
    scout_begin(scout);
    struct advice advice = scout_advise(scout);
    scout_destroy(scout);
    return advice;
}

/* Whether a route enters some land that is shut to the player now. */
static bool needs_fetching(const struct view *view, struct route route)
{
    struct board board = board_of(known_of(view).map);
    struct player player = *view_player(view);
    bool shut = false;
    known_copy_to(view, &board);
    for (int i = 0; i < route.length; i++) {
        move_make(&board, &player, route.steps[i]);
    }
    for (int i = 0; i < board.now.visits; i++) {
        const struct land *land = board.map->lands[board.visits[i].land];
        shut |= !rules_meets(view_rules(view), view_player(view), land);
    }
    board_free(&board);
    return shut;
}

/* Notes that the game is lost, and how far back it could certainly still be won. */
static void look_back(const struct map *map, const struct view *view, struct hint *hint)
{
    const int64_t budget = SOLVER_BUDGET / 2;
    hint->lost = true;
    hint->at_start = solver_can_win(map, view, 0, budget);
    if (hint->at_start == ANSWER_YES) {
        struct last_chance chance = solver_last_chance(map, view, budget);
        hint->take_back = view_move_count(view) - chance.move + 1;
        hint->fewer_may_do = !chance.certain;
    }
}

struct hint hint_give(const struct map *map, struct knowledge *knowledge, bool puzzle)
{
    const struct view *view = knowledge->view;
    struct solution solution = {.winnable = ANSWER_UNKNOWN};
    struct hint hint = {.lost = false};
    if (puzzle) {
        solution = solver_search_on(map, view, SOLVER_BUDGET);
    } else if (!map->world->fair) {
        solution.winnable = solver_can_win(map, view, view_move_count(view), SMALL_BUDGET);
    }
    if (solution.optimal) {
        hint.moves_left = solution.route.length;
        hint.advice.direction = solution.route.steps[0];
        hint.advice.reason = needs_fetching(view, solution.route) ? REASON_FETCH : REASON_SHORTEST;
    } else if (puzzle && solution.winnable != ANSWER_NO) {
        hint.none = true; /* Moves that are not proved shortest may lead round in a circle. */
    } else {
        hint.advice = ask_scout(knowledge);
    }
    if (solution.winnable == ANSWER_NO) {
        look_back(map, view, &hint);
    }
    free(solution.route.steps);
    return hint;
}
