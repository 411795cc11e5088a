/* The scout's endgame. */
#include "bots/endgame.h"

#include <limits.h>
#include <stdlib.h>

#include "engine/known.h"
#include "search/reach.h"

enum { MOST_CELLS = 10000, MOST_SEARCHES = 4, BUDGET = 2000 };

/* A drawn map with no fog is a puzzle, and simulate plays it only once. */
enum { PUZZLE_BUDGET = 500000 };

void endgame_reset(struct endgame *endgame)
{
    free(endgame->route.steps);
    *endgame = (struct endgame){0};
}

bool endgame_follow(const struct endgame *endgame, struct view *view, enum direction *step)
{
    struct board *board = &view_known(view)->board;
    struct player player = *view_player(view);
    int taken = view_move_count(view) - endgame->first_move;
    enum game_status status = GAME_PLAYING;
    for (int i = taken; i < endgame->route.length && status == GAME_PLAYING &&
                        board_can_step(board, &player, endgame->route.steps[i]);
         i++) {
        status = board_move(board, &player, endgame->route.steps[i]);
    }
    board_take_back(board, 0);
    if (status == GAME_WON) {
        *step = endgame->route.steps[taken];
    }
    return status == GAME_WON;
}

bool endgame_search(struct endgame *endgame, struct view *view, enum direction *step)
{
    struct known *known = view_known(view);
    const struct world *rules = view_rules(view);
    if (endgame->searches == MOST_SEARCHES || rules->width * rules->height > MOST_CELLS) {
        return false;
    }
    free(endgame->route.steps);
    *endgame =
        (struct endgame){.first_move = view_move_count(view), .searches = endgame->searches + 1};
    struct origin origin = {&known->board, *view_player(view)};
    int64_t given = known->drawn && rules->fogless ? PUZZLE_BUDGET : BUDGET;
    int64_t budget = given;
    if (search_shortest(origin, INT_MAX, &budget, &endgame->route) == ANSWER_UNKNOWN &&
        !census_is_simple(&known->census, known->board.map)) {
        reach_by_trial(origin, &given, &endgame->route);
    }
    return endgame_follow(endgame, view, step);
}
