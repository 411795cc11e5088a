/* Logging a game's commands, and replaying them to find its result. */
#include "saves/log.h"

#include <string.h>

#include "treasure/view.h"

bool log_has_help(struct log_tally tally, bool puzzle)
{
    return tally.hints > 0 || (!puzzle && tally.undos + tally.restarts > 0);
}

void log_free(struct log *log)
{
    buffer_free(&log->letters);
    buffer_free(&log->standing);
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
    return command == COMMAND_AGAIN ||
           (command == COMMAND_HINT && view_status(view) == GAME_PLAYING);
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
        on->watch(on->context, command);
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

/* The letters that stand from the last restart on, or NULL if there is none. */
static const char *last_restart(const struct log *log)
{
    return strrchr(buffer_text(&log->standing), letter_of(COMMAND_AGAIN));
}

bool log_has_restart(const struct log *log)
{
    return last_restart(log) != NULL;
}

/* The try before the restart is played again, which brings back all that was known in it. */
static void undo_restart(struct log *log, struct logged_game *on)
{
    buffer_truncate(&log->standing, (size_t)(last_restart(log) - log->standing.bytes));
    const char *letter = log_has_restart(log) ? last_restart(log) + 1 : log->standing.bytes;
    apply(on, COMMAND_AGAIN);
    for (; *letter != '\0'; letter++) {
        apply(on, log_command(*letter));
    }
}

bool log_do(struct log *log, struct logged_game *on, enum command command)
{
    if (command == COMMAND_UNDO && on->spoilt == 0 && view_move_count(game_view(on->game)) == 0 &&
        log_has_restart(log)) {
        undo_restart(log, on);
    } else if (apply(on, command)) {
        buffer_add_char(&log->standing, letter_of(command));
    } else {
        return false;
    }
    /* A restart that is undone at once was a slip of the hand, so neither counts. */
    bool cancels = command == COMMAND_UNDO && log_last(log) == COMMAND_AGAIN;
    log->tally.steps += command_is_move(command);
    log->tally.hints += command == COMMAND_HINT;
    log->tally.undos += command == COMMAND_UNDO && !cancels;
    log->tally.restarts += (command == COMMAND_AGAIN) - cancels;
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
