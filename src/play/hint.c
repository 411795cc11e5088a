/* Working out a hint: the solver's in a puzzle, and otherwise the scout's. */
#include "play/hunt.h"

#include <stdlib.h>

/* Outside a puzzle the solver is first asked only whether the game is lost, which must be quick. */
enum { SMALL_BUDGET = SOLVER_BUDGET / 20 };

/* The scout's advice for the record's last command, which is a hint. */
static struct advice ask_scout(struct adviser *adviser, const struct record *record)
{
    bool forget = adviser->game == NULL;
    if (adviser->game == NULL) {
        adviser->game = game_create(record->map);
        adviser->scout = scout_create(game_view(adviser->game));
    }
    while (adviser->commands_read < record->log.count) {
        enum command command = record->log.items[adviser->commands_read++];
        if (!adviser->asked &&
            (command == COMMAND_HINT || (command_is_move(command) && !adviser->strayed))) {
            if (forget) {
                scout_begin(adviser->scout);
            }
            adviser->advice = scout_advise(adviser->scout);
            forget = false;
        }
        adviser->asked = command == COMMAND_HINT;
        adviser->strayed |= !adviser->asked && command != (enum command)adviser->advice.direction;
        forget |= command == COMMAND_UNDO;
        command_apply(adviser->game, command);
    }
    return adviser->advice;
}

/* Whether a route enters some land that is shut to the player now. */
static bool needs_fetching(const struct view *view, struct route route)
{
    struct board board = board_of(known_of(view).map);
    struct player player = *view_player(view);
    bool shut = false;
    known_copy_to(view, &board);
    for (int i = 0; i < route.length; i++) {
        board_move(&board, &player, route.steps[i]);
    }
    for (int i = 0; i < board.now.visits; i++) {
        const struct land *land = board.map->lands[board.visits[i].land];
        shut |= !rules_meets(view_rules(view), view_player(view), land);
    }
    board_free(&board);
    return shut;
}

/* Notes that the game is lost, and how far back it could certainly still be won. */
static void look_back(const struct hunt *hunt, struct hint *hint, int64_t budget)
{
    const struct map *map = hunt->record.map;
    hint->lost = true;
    hint->at_start = solver_can_win(map, hunt->view, 0, budget);
    if (hint->at_start == ANSWER_YES) {
        struct last_chance chance = solver_last_chance(map, hunt->view, budget);
        hint->take_back = view_move_count(hunt->view) - chance.move + 1;
        hint->fewer_may_do = !chance.certain;
    }
}

struct hint hint_give(struct hunt *hunt)
{
    const struct map *map = hunt->record.map;
    const struct view *view = hunt->view;
    bool puzzle = hunt->loaded->puzzle;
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
    } else {
        hint.advice = ask_scout(&hunt->adviser, &hunt->record);
        hint.is_guess = puzzle && solution.winnable != ANSWER_NO;
    }
    if (solution.winnable == ANSWER_NO) {
        look_back(hunt, &hint, SOLVER_BUDGET / 2);
    }
    free(solution.route.steps);
    return hint;
}
