/* Logging a game's commands, and replaying them to find its result. */
#include "saves/log.h"

#include <stdlib.h>

#include "base/memory.h"
#include "treasure/view.h"

bool log_has_help(struct log_tally tally, bool puzzle)
{
    return tally.hints > 0 || (!puzzle && tally.undos + tally.restarts > 0);
}

void log_free(struct log *log)
{
    buffer_free(&log->letters);
    free(log->places);
    free(log->standing);
}

static char letter_of(enum command command)
{
    return (char)('A' + command);
}

enum command log_command(char letter)
{
    return (enum command)(letter - 'A');
}

enum command log_last(const struct log *log)
{
    size_t length = log->letters.length;
    return length > 0 ? log_command(log->letters.bytes[length - 1]) : COMMAND_BLANK;
}

static bool is_undo(enum command command)
{
    return command == COMMAND_UNDO || command == COMMAND_UNDO_MORE;
}

static void judge(struct log *log, struct game *game)
{
    struct log_result *result = &log->result;
    int moves = view_move_count(game_view(game));
    result->status = game_status(game);
    if (result->status == GAME_WON && !log_has_help(log->tally, log->puzzle) &&
        (result->best == 0 || moves < result->best)) {
        result->best = moves;
    }
    if (result->outcome == GAME_WON) {
        return;
    }
    result->tally = log->tally;
    if (result->status != GAME_PLAYING || result->outcome == GAME_PLAYING || log->puzzle) {
        result->outcome = result->status;
        result->moves = moves;
        result->commands = (int)log->letters.length;
    }
}

static bool is_allowed(struct game *game, enum command command)
{
    const struct view *view = game_view(game);
    if (command_is_move(command)) {
        return view_status(view) == GAME_PLAYING && view_can_step(view, (enum direction)command);
    }
    if (is_undo(command)) {
        return view_move_count(view) > 0;
    }
    return command == COMMAND_AGAIN || ((command == COMMAND_HINT || command_is_note(command)) &&
                                        view_status(view) == GAME_PLAYING);
}

static bool apply(struct logged_game *on, enum command command)
{
    on->spoilt = command == COMMAND_AGAIN ? 0 : on->spoilt;
    if (on->spoilt > 0) {
        on->spoilt += command_is_move(command) - is_undo(command);
        return true;
    }
    if (!is_allowed(on->game, command)) {
        on->spoilt = on->lenient && command_is_move(command);
        return on->lenient;
    }
    if (on->watch != NULL) {
        on->watch(on, command);
    }
    if (command_is_move(command)) {
        game_step(on->game, (enum direction)command);
    } else if (is_undo(command)) {
        game_undo(on->game);
    } else if (command == COMMAND_AGAIN) {
        game_restart(on->game, on->map);
    }
    return true;
}

struct position log_place(const struct log *log, size_t index)
{
    bool is_note = command_is_note(log_command(log->letters.bytes[index]));
    return is_note ? log->places[index] : (struct position){0, 0};
}

/* How many commands stand up to and with the last restart, or 0 if there is none. */
static size_t count_to_restart(const struct log *log)
{
    size_t count = log->standing_count;
    while (count > 0 &&
           log_command(log->letters.bytes[log->standing[count - 1]]) != COMMAND_AGAIN) {
        count--;
    }
    return count;
}

bool log_has_restart(const struct log *log)
{
    return count_to_restart(log) > 0;
}

/* The try before the restart is played again, which brings back all that was known and noted in it.
 */
static void undo_restart(struct log *log, struct logged_game *on)
{
    log->standing_count = count_to_restart(log) - 1;
    on->repeating = true;
    apply(on, COMMAND_AGAIN);
    for (size_t i = count_to_restart(log); i < log->standing_count; i++) {
        on->place = log_place(log, log->standing[i]);
        apply(on, log_command(log->letters.bytes[log->standing[i]]));
    }
    on->repeating = false;
}

bool log_do(struct log *log, struct logged_game *on, enum command command)
{
    if (command == COMMAND_UNDO && on->spoilt == 0 && view_move_count(game_view(on->game)) == 0 &&
        log_has_restart(log)) {
        undo_restart(log, on);
    } else if (apply(on, command)) {
        log->standing = memory_grow(log->standing, &log->standing_capacity, log->standing_count + 1,
                                    sizeof *log->standing);
        log->standing[log->standing_count++] = log->letters.length;
    } else {
        return false;
    }
    /* A restart that is undone at once was a slip of the hand, so neither counts. */
    bool cancels = command == COMMAND_UNDO && log_last(log) == COMMAND_AGAIN;
    log->tally.steps += command_is_move(command);
    log->tally.hints += command == COMMAND_HINT;
    log->tally.undos += command == COMMAND_UNDO && !cancels;
    log->tally.restarts += (command == COMMAND_AGAIN) - cancels;
    if (command_is_note(command)) {
        log->places = memory_grow(log->places, &log->place_capacity, log->letters.length + 1,
                                  sizeof *log->places);
        log->places[log->letters.length] = on->place;
        log->notes++;
    }
    buffer_add_char(&log->letters, letter_of(command));
    judge(log, on->game);
    return true;
}

struct log_result log_replay(const char *letters, const struct map *map, bool puzzle)
{
    struct log log = {.puzzle = puzzle};
    struct logged_game on = {game_create(map), map, .lenient = true};
    for (; *letters != '\0'; letters++) {
        log_do(&log, &on, log_command(*letters));
    }
    game_destroy(on.game);
    log_free(&log);
    return log.result;
}
