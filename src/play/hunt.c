/* A hunt in progress. */
#include "play/hunt.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "bots/bot.h"
#include "engine/known.h"

/* Each move is taken for an order of its own. A walk corrects that afterwards. */
static void note_move(struct hunt *hunt, enum direction direction)
{
    int move = view_move_count(hunt->view);
    bool redone = move < hunt->move_count && hunt->moves[move].direction == direction;
    hunt->moves =
        memory_grow(hunt->moves, &hunt->move_capacity, (size_t)move + 1, sizeof *hunt->moves);
    hunt->moves[move] = (struct hunt_move){direction, false};
    hunt->move_count = redone ? hunt->move_count : move + 1;
}

/* Notes a command that is about to be done to the game. */
static void note_command(void *context, enum command command)
{
    struct hunt *hunt = context;
    int moves = view_move_count(hunt->view);
    if (command_is_move(command)) {
        insight_judge_step(hunt->insight, (enum direction)command);
        note_move(hunt, (enum direction)command);
    } else if (command == COMMAND_UNDO_MORE && moves < hunt->move_count) {
        hunt->moves[moves].continues = true;
    } else if (command == COMMAND_AGAIN) {
        hunt->move_count = 0;
        insight_free(hunt->insight);
        *hunt->insight = (struct insight){.view = hunt->view};
    }
    hunt->insight->fresh = false;
    hunt->remark = NULL;
}

static bool do_logged(struct hunt *hunt, enum command command)
{
    struct logged_game on = {hunt->game, hunt->record.map, note_command, .context = hunt};
    return log_do(&hunt->record.log, &on, command);
}

/* The player waits for this at the start, so a drawn map gets only a tenth of the usual budget. A
 * dealt puzzle gets all of it, since the dealer has already shown that it needs little. */
int hunt_shortest(const struct hunt *hunt)
{
    const struct map *map = hunt->record.map;
    if (*hunt->shortest < 0) {
        struct solution solution = solver_search(
            map, census_deals_puzzles(map->world) ? SOLVER_BUDGET : SOLVER_BUDGET / 10);
        free(solution.route.steps);
        *hunt->shortest = solution.optimal ? solution.route.length : 0;
    }
    return *hunt->shortest;
}

struct hunt *hunt_create(const struct record *record, size_t count)
{
    struct hunt *hunt = memory_allocate(1, sizeof *hunt);
    hunt->record = *record;
    hunt->record.map = map_copy(record->map);
    hunt->record.log = (struct log){.puzzle = record->loaded->puzzle};
    hunt->game = game_create(hunt->record.map);
    hunt->insight = arena_allocate(&hunt->lasting, 1, sizeof *hunt->insight);
    hunt->review = arena_allocate(&hunt->lasting, 1, sizeof *hunt->review);
    hunt->review->commands = SIZE_MAX;
    hunt->arena = arena_allocate(&hunt->lasting, 1, sizeof *hunt->arena);
    hunt->loaded = record->loaded;
    hunt->view = hunt->insight->view = game_view(hunt->game);
    hunt->dead_cells = dead_cells_of(hunt->loaded->puzzle ? hunt->record.map : NULL);
    hunt->shortest = arena_allocate(&hunt->lasting, 1, sizeof *hunt->shortest);
    *hunt->shortest = hunt->loaded->puzzle ? -1 : 0;
    for (size_t i = 0; i < count; i++) {
        do_logged(hunt, log_command(record->log.letters.bytes[i]));
    }
    return hunt;
}

void hunt_destroy(struct hunt *hunt)
{
    if (hunt != NULL) {
        insight_free(hunt->insight);
        arena_free(hunt->arena);
        free(hunt->review->shortest.route.steps);
        arena_free(&hunt->lasting);
        free(hunt->moves);
        free(hunt->dead_cells.dead);
        game_destroy(hunt->game);
        record_free(&hunt->record);
        free(hunt);
    }
}

static struct reply try_move(struct hunt *hunt, enum command command)
{
    enum direction way = (enum direction)command;
    struct reply reply = {command, .sites = insight_sites(hunt->insight),
                          .land = command_is_step(command) ? view_neighbor(hunt->view, way) : NULL};
    reply.logged = do_logged(hunt, command);
    reply.step = reply.logged ? STEP_MOVED : game_step(hunt->game, way); /* That tells why not. */
    if (reply.step == STEP_BLOCKED || reply.step == STEP_SHUT) {
        reply.land = known_obstacle(hunt->view, way);
    }
    reply.refused = reply.step == STEP_GAME_OVER;
    return reply;
}

static struct reply ask_for_hint(struct hunt *hunt)
{
    struct reply reply = {COMMAND_HINT, .refused = hunt_is_over(hunt)};
    if (!reply.refused) {
        reply.hint = hint_give(hunt->record.map, hunt->view, hunt->loaded->puzzle);
        bool is_news = !reply.hint.none && log_last(&hunt->record.log) != COMMAND_HINT;
        reply.logged = is_news && do_logged(hunt, COMMAND_HINT);
    }
    return reply;
}

struct reply hunt_do(struct hunt *hunt, enum command command)
{
    if (command == COMMAND_REDO && hunt_can_redo(hunt)) {
        command = (enum command)hunt->moves[view_move_count(hunt->view)].direction;
    }
    if (command_is_move(command)) {
        return try_move(hunt, command);
    }
    if (command == COMMAND_HINT) {
        return ask_for_hint(hunt);
    }
    struct reply reply = {.command = command == COMMAND_UNDO_MORE ? COMMAND_UNDO : command,
                          .refused = command == COMMAND_UNKNOWN || command == COMMAND_REDO};
    if (record_word(command) != NULL) {
        reply.undone = reply.command == COMMAND_UNDO && view_move_count(hunt->view) > 0;
        reply.logged = do_logged(hunt, command);
        reply.refused = !reply.logged;
    } else if (command == COMMAND_QUIT) {
        game_quit(hunt->game);
    }
    return reply;
}

struct reply hunt_replay(struct hunt *hunt, enum command command)
{
    struct reply reply = hunt_do(hunt, command);
    reply.logged = reply.logged || do_logged(hunt, command);
    return reply;
}

bool reply_is_move(struct reply reply)
{
    return command_is_move(reply.command) && reply.step == STEP_MOVED;
}

struct move hunt_last_move(const struct hunt *hunt)
{
    return view_move(hunt->view, view_move_count(hunt->view) - 1);
}

struct move_visit hunt_last_visit(const struct hunt *hunt, int visit)
{
    return view_move_visit(hunt->view, view_move_count(hunt->view) - 1, visit);
}

int hunt_fresh_clues(const struct hunt *hunt)
{
    int count = 0;
    for (int i = hunt_last_move(hunt).visit_count - 1; i >= 0; i--) {
        struct sight sight = hunt_last_visit(hunt, i).sight;
        count += sight_is_clue(sight);
    }
    return count;
}

const struct world_item *hunt_spent_item(const struct hunt *hunt)
{
    const struct world *rules = view_rules(hunt->view);
    for (int i = 0; i < rules->item_count; i++) {
        if (rules->items[i].runs_out != NULL && player_holds(view_player(hunt->view), i) == 0) {
            return &rules->items[i];
        }
    }
    return NULL;
}

bool hunt_is_stuck(const struct hunt *hunt, int cell)
{
    return dead_cells_trap(&hunt->dead_cells, cell, known_of(hunt->view).map->things[cell]) &&
           game_status(hunt->game) != GAME_WON;
}

int hunt_before_order(const struct hunt *hunt)
{
    int moves = number_max(view_move_count(hunt->view) - 1, 0);
    while (moves > 0 && hunt->moves[moves].continues) {
        moves--;
    }
    return moves;
}

bool hunt_can_undo(const struct hunt *hunt)
{
    return view_move_count(hunt->view) > 0 || log_has_restart(&hunt->record.log);
}

bool hunt_can_redo(const struct hunt *hunt)
{
    return view_move_count(hunt->view) < hunt->move_count && !hunt_is_over(hunt);
}

bool hunt_can_wait(const struct hunt *hunt)
{
    return hunt->record.map->restless;
}

bool hunt_is_over(const struct hunt *hunt)
{
    return game_status(hunt->game) != GAME_PLAYING;
}

bool hunt_is_lost(const struct hunt *hunt)
{
    enum game_status status = game_status(hunt->game);
    return status != GAME_PLAYING && status != GAME_WON && status != GAME_QUIT;
}

bool hunt_is_unsolved(const struct hunt *hunt)
{
    return hunt->loaded->puzzle && hunt->record.log.result.outcome != GAME_WON;
}

bool hunt_can_retry(const struct hunt *hunt)
{
    return hunt->loaded->puzzle && hunt_is_lost(hunt);
}

bool hunt_has_ending(const struct hunt *hunt)
{
    return hunt_is_over(hunt) && !hunt_can_retry(hunt);
}

bool hunt_leads_on(const struct hunt *hunt)
{
    const struct loaded_world *loaded = hunt->loaded;
    return game_status(hunt->game) == GAME_WON && loaded->next_level > 0 && loaded->series != NULL;
}

/* The solver's and the scout's games are played once. An undo can change only the rest. */
const struct review *hunt_review(const struct hunt *hunt)
{
    const struct map *map = hunt->record.map;
    const struct view *view = hunt->view;
    struct review *review = hunt->review;
    if (review->commands == SIZE_MAX) {
        struct outcome scout = bot_try_scout(map);
        review->scout_status = scout.status;
        review->scout_moves = scout.route.length;
        review->shortest = solver_search(map, SOLVER_BUDGET);
        solver_learn(&review->shortest, scout.status, scout.route);
    }
    if (review->commands != hunt->record.log.letters.length) {
        review->commands = hunt->record.log.letters.length;
        solver_learn(&review->shortest, view_status(view), route_of_view(view));
        bool blame = hunt_is_lost(hunt) && !hunt_is_unsolved(hunt) && !map->world->fair &&
                     review->shortest.winnable == ANSWER_YES;
        review->last_chance =
            blame ? solver_last_chance(map, view, SOLVER_BUDGET) : (struct last_chance){0};
    }
    return review;
}
