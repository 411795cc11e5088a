/* A game in progress, with the log of its commands and what the player knows of it. */
#include "play/playthrough.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "bots/bot.h"
#include "deal/scatter.h"
#include "engine/clue.h"
#include "engine/known.h"

/* Each move is taken for a command of its own. A walk corrects that afterwards. */
static void note_move(struct playthrough *play, enum direction direction)
{
    int move = view_move_count(play->view);
    bool redone = move < play->move_count && play->moves[move].direction == direction;
    play->moves =
        memory_grow(play->moves, &play->move_capacity, (size_t)move + 1, sizeof *play->moves);
    play->moves[move] =
        (struct played_move){.direction = direction, .first_clue = view_clue_count(play->view)};
    play->move_count = redone ? play->move_count : move + 1;
}

/* A step that is played again, to take a restart back, has been judged already. */
static bool judge_step(struct playthrough *play, const struct logged_game *on, enum direction way)
{
    int cell = view_player(play->view)->cell + on->map->offsets[way];
    targets_judge_step(play->targets, way);
    if (!play->loaded->world.logic) {
        return false;
    }
    return on->repeating
               ? guesses_is_guess(playthrough_knowledge(play), on->map, cell)
               : guesses_judge_step(&play->guesses, playthrough_knowledge(play), on->map, cell);
}

/* Notes a command that is about to be done to the game. */
static void note_command(const struct logged_game *on, enum command command)
{
    struct playthrough *play = on->context;
    int moves = view_move_count(play->view);
    if (command_is_move(command)) {
        note_move(play, (enum direction)command);
        play->moves[moves].is_guess = judge_step(play, on, (enum direction)command);
    } else if (command_is_note(command)) {
        uint8_t *note = &play->notes[grid_cell(on->map, on->place)];
        uint8_t wanted = command == COMMAND_FLAG ? NOTE_FLAG : NOTE_SAFE;
        *note = *note == wanted ? NOTE_NONE : wanted;
    } else if (command == COMMAND_HINT && !on->repeating) {
        guesses_note_hint(&play->guesses);
    } else if (command == COMMAND_UNDO_MORE && moves < play->move_count) {
        play->moves[moves].continues = true;
    } else if (command == COMMAND_AGAIN) {
        play->move_count = 0;
        memset(play->notes, NOTE_NONE, on->map->cell_count);
    }
    if (command == COMMAND_UNDO || command == COMMAND_UNDO_MORE || command == COMMAND_AGAIN) {
        play->trail->moves = 0;
    }
    play->doubted = GRID_NOWHERE;
    play->remark = NULL;
}

static bool do_logged_at(struct playthrough *play, enum command command, struct position place)
{
    struct logged_game on = {play->game, play->record.map, note_command, play, .place = place};
    return log_do(&play->record.log, &on, command);
}

static bool do_logged(struct playthrough *play, enum command command)
{
    return do_logged_at(play, command, (struct position){0, 0});
}

/* The player waits for this at the start, so a drawn map gets only a tenth of the usual budget. A
 * dealt puzzle gets all of it, since the dealer has already shown that it needs little. */
int playthrough_shortest(const struct playthrough *play)
{
    const struct map *map = play->record.map;
    if (*play->shortest < 0) {
        struct solution solution = solver_search(
            map, census_deals_puzzles(map->world) ? SOLVER_BUDGET : SOLVER_BUDGET / 10);
        free(solution.route.steps);
        *play->shortest = solution.optimal ? solution.route.length : 0;
    }
    return *play->shortest;
}

struct playthrough *playthrough_create(const struct record *record, size_t count)
{
    struct playthrough *play = memory_allocate(1, sizeof *play);
    play->record = *record;
    play->record.map = map_copy(record->map);
    play->record.log = (struct log){.puzzle = record->loaded->puzzle};
    play->game = game_create(play->record.map);
    play->targets = arena_allocate(&play->lasting, 1, sizeof *play->targets);
    play->review = arena_allocate(&play->lasting, 1, sizeof *play->review);
    play->review->commands = SIZE_MAX;
    play->arena = arena_allocate(&play->lasting, 1, sizeof *play->arena);
    play->notes = arena_allocate(&play->lasting, record->map->cell_count, sizeof *play->notes);
    play->trail = arena_allocate(&play->lasting, 1, sizeof *play->trail);
    play->trail->cells = arena_allocate(&play->lasting, record->map->cell_count, 1);
    play->doubted = GRID_NOWHERE;
    play->proof = arena_allocate(&play->lasting, 1, sizeof *play->proof);
    play->loaded = record->loaded;
    play->view = game_view(play->game);
    play->knowledge = arena_allocate(&play->lasting, 1, sizeof *play->knowledge);
    *play->knowledge = knowledge_of(play->view, scatter_treasure_range(play->view));
    *play->targets = targets_of(play->knowledge);
    play->dead_cells = dead_cells_of(play->loaded->puzzle ? play->record.map : NULL);
    play->shortest = arena_allocate(&play->lasting, 1, sizeof *play->shortest);
    *play->shortest = play->loaded->puzzle ? -1 : 0;
    for (size_t i = 0; i < count; i++) {
        do_logged_at(play, log_command(record->log.letters.bytes[i]), log_place(&record->log, i));
    }
    return play;
}

void playthrough_destroy(struct playthrough *play)
{
    if (play != NULL) {
        targets_free(play->targets);
        guesses_free(&play->guesses);
        knowledge_free(play->knowledge);
        arena_free(play->arena);
        free(play->review->shortest.route.steps);
        arena_free(&play->lasting);
        free(play->moves);
        free(play->dead_cells.dead);
        game_destroy(play->game);
        record_free(&play->record);
        free(play);
    }
}

static struct reply try_move(struct playthrough *play, enum command command)
{
    enum direction way = (enum direction)command;
    struct reply reply = {command, .sites = targets_sites(play->targets),
                          .land = command_is_step(command) ? view_neighbor(play->view, way) : NULL};
    reply.logged = do_logged(play, command);
    reply.step = reply.logged ? STEP_MOVED : game_step(play->game, way); /* That tells why not. */
    if (reply.step == STEP_BLOCKED || reply.step == STEP_SHUT) {
        reply.land = known_obstacle(play->view, way);
    }
    reply.refused = reply.step == STEP_GAME_OVER;
    return reply;
}

/* With no proved way on, it counts back to before the first guess that stands. */
struct hint playthrough_prove(const struct playthrough *play, const uint8_t *notes)
{
    proof_find(play->proof, playthrough_knowledge(play), notes);
    struct hint hint = {{.direction = play->proof->direction}, .proof = play->proof};
    hint.none = play->proof->finding == FINDING_NONE;
    for (int move = view_move_count(play->view) - 1; hint.none && move >= 0; move--) {
        hint.take_back =
            play->moves[move].is_guess ? view_move_count(play->view) - move : hint.take_back;
    }
    return hint;
}

static struct reply ask_for_hint(struct playthrough *play)
{
    struct reply reply = {COMMAND_HINT, .refused = playthrough_is_over(play)};
    if (!reply.refused) {
        reply.hint = play->loaded->world.logic
                         ? playthrough_prove(play, play->notes)
                         : hint_give(play->record.map, play->knowledge, play->loaded->puzzle);
        bool is_news = !reply.hint.none && log_last(&play->record.log) != COMMAND_HINT;
        reply.logged = is_news && do_logged(play, COMMAND_HINT);
    }
    return reply;
}

struct reply playthrough_do(struct playthrough *play, enum command command)
{
    if (command == COMMAND_REDO && playthrough_can_redo(play)) {
        command = (enum command)play->moves[view_move_count(play->view)].direction;
    }
    if (command_is_move(command)) {
        return try_move(play, command);
    }
    if (command == COMMAND_HINT) {
        return ask_for_hint(play);
    }
    struct reply reply = {.command = command == COMMAND_UNDO_MORE ? COMMAND_UNDO : command,
                          .refused = command == COMMAND_UNKNOWN || command == COMMAND_REDO};
    if (record_word(command) != NULL && !command_is_note(command)) {
        reply.undone = reply.command == COMMAND_UNDO && view_move_count(play->view) > 0;
        reply.logged = do_logged(play, command);
        reply.refused = !reply.logged;
    } else if (command == COMMAND_QUIT) {
        game_quit(play->game);
    }
    return reply;
}

struct reply playthrough_note(struct playthrough *play, enum command command, struct position place)
{
    const struct map *map = play->record.map;
    uint64_t lands =
        map_contains(map, place) ? known_lookalikes(play->view, grid_cell(map, place)) : 0;
    bool may_hide = (lands & known_of(play->view).census->disguised) != 0 &&
                    !known_is_visited(play->view, grid_cell(map, place));
    bool logged = may_hide && do_logged_at(play, command, place);
    return (struct reply){command, logged, !logged, .place = place, .has_place = true};
}

struct reply playthrough_replay(struct playthrough *play, const struct log *log, size_t index)
{
    enum command command = log_command(log->letters.bytes[index]);
    struct position place = log_place(log, index);
    struct reply reply = command_is_note(command) ? playthrough_note(play, command, place)
                                                  : playthrough_do(play, command);
    reply.logged = reply.logged || do_logged_at(play, command, place);
    return reply;
}

bool reply_is_move(struct reply reply)
{
    return command_is_move(reply.command) && reply.step == STEP_MOVED;
}

struct knowledge *playthrough_knowledge(const struct playthrough *play)
{
    knowledge_update(play->knowledge);
    return play->knowledge;
}

struct move playthrough_last_move(const struct playthrough *play)
{
    return view_move(play->view, view_move_count(play->view) - 1);
}

struct move_visit playthrough_last_visit(const struct playthrough *play, int visit)
{
    return view_move_visit(play->view, view_move_count(play->view) - 1, visit);
}

int playthrough_fresh_clues(const struct playthrough *play)
{
    int count = 0;
    for (int i = playthrough_last_move(play).visit_count - 1; i >= 0; i--) {
        struct move_visit visit = playthrough_last_visit(play, i);
        count += clue_is_told(visit.land, visit.sight);
    }
    return count;
}

int playthrough_first_clue(const struct playthrough *play)
{
    return play->moves[view_move_count(play->view) - 1].first_clue;
}

const struct world_item *playthrough_spent_item(const struct playthrough *play)
{
    const struct world *rules = view_rules(play->view);
    for (int i = 0; i < rules->item_count; i++) {
        if (rules->items[i].runs_out != NULL && player_holds(view_player(play->view), i) == 0) {
            return &rules->items[i];
        }
    }
    return NULL;
}

bool playthrough_is_stuck(const struct playthrough *play, int cell)
{
    return dead_cells_trap(&play->dead_cells, cell, known_of(play->view).map->things[cell]) &&
           game_status(play->game) != GAME_WON;
}

int playthrough_before_command(const struct playthrough *play)
{
    int moves = number_max(view_move_count(play->view) - 1, 0);
    while (moves > 0 && play->moves[moves].continues) {
        moves--;
    }
    return moves;
}

enum note playthrough_note_at(const struct playthrough *play, int cell)
{
    return known_is_visited(play->view, cell) ? NOTE_NONE : (enum note)play->notes[cell];
}

bool playthrough_can_note(const struct playthrough *play)
{
    return known_of(play->view).census->disguised != 0;
}

bool playthrough_can_undo(const struct playthrough *play)
{
    return view_move_count(play->view) > 0 || log_has_restart(&play->record.log);
}

bool playthrough_can_redo(const struct playthrough *play)
{
    return view_move_count(play->view) < play->move_count && !playthrough_is_over(play);
}

bool playthrough_can_wait(const struct playthrough *play)
{
    return play->record.map->has_turns;
}

bool playthrough_is_over(const struct playthrough *play)
{
    return game_status(play->game) != GAME_PLAYING;
}

bool playthrough_is_lost(const struct playthrough *play)
{
    enum game_status status = game_status(play->game);
    return status != GAME_PLAYING && status != GAME_WON && status != GAME_QUIT;
}

bool playthrough_is_unsolved(const struct playthrough *play)
{
    return play->loaded->puzzle && play->record.log.result.outcome != GAME_WON;
}

bool playthrough_can_retry(const struct playthrough *play)
{
    return play->loaded->puzzle && playthrough_is_lost(play);
}

bool playthrough_has_ending(const struct playthrough *play)
{
    return playthrough_is_over(play) && !playthrough_can_retry(play);
}

bool playthrough_leads_on(const struct playthrough *play)
{
    const struct loaded_world *loaded = play->loaded;
    return game_status(play->game) == GAME_WON && loaded->next_level > 0 && loaded->series != NULL;
}

/* The solver's and the scout's games are played once. An undo can change only the rest. */
const struct review *playthrough_review(const struct playthrough *play)
{
    const struct map *map = play->record.map;
    const struct view *view = play->view;
    struct review *review = play->review;
    if (review->commands == SIZE_MAX) {
        struct outcome scout = bot_try_scout(map);
        review->scout_status = scout.status;
        review->scout_moves = scout.route.length;
        review->shortest = solver_search(map, SOLVER_BUDGET);
        solver_learn(&review->shortest, scout.status, scout.route);
    }
    if (review->commands != play->record.log.letters.length) {
        review->commands = play->record.log.letters.length;
        solver_learn(&review->shortest, view_status(view), route_of_view(view));
        bool blame = playthrough_is_lost(play) && !playthrough_is_unsolved(play) &&
                     !map->world->fair && !map->world->logic &&
                     review->shortest.winnable == ANSWER_YES;
        review->last_chance =
            blame ? solver_last_chance(map, view, SOLVER_BUDGET) : (struct last_chance){0};
    }
    return review;
}
