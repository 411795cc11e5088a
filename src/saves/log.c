/* The log of a game. */
#include "saves/log.h"

#include "treasure/view.h"

bool log_has_help(struct log_tally tally, bool puzzle)
{
    return tally.hints > 0 || (!puzzle && tally.undos + tally.restarts > 0);
}

enum command log_command(char letter)
{
    return (enum command)(letter - 'A');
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

void log_add(struct log *log, enum command command, struct game *game)
{
    buffer_add_char(&log->letters, (char)('A' + command));
    log->tally.steps += command_is_move(command);
    log->tally.hints += command == COMMAND_HINT;
    log->tally.undos += command == COMMAND_UNDO;
    log->tally.restarts += command == COMMAND_AGAIN;
    judge(log, game);
}

bool log_apply(struct game *game, const struct map *map, enum command command)
{
    if (command_is_move(command)) {
        return game_step(game, (enum direction)command) == STEP_MOVED;
    }
    if (command == COMMAND_AGAIN) {
        game_restart(game, map);
        return true;
    }
    if (is_undo(command)) {
        return game_undo(game);
    }
    return command == COMMAND_HINT && game_status(game) == GAME_PLAYING;
}

struct log_result log_replay(const char *letters, const struct map *map, bool puzzle)
{
    struct log log = {.puzzle = puzzle};
    struct game *game = game_create(map);
    int spoilt = 0; /* This many moves stand in the log, but not in the game. */
    for (; *letters != '\0'; letters++) {
        enum command command = log_command(*letters);
        if (spoilt == 0 || command == COMMAND_AGAIN) {
            spoilt = !log_apply(game, map, command) && command_is_move(command);
        } else {
            spoilt += command_is_move(command) - is_undo(command);
        }
        log_add(&log, command, game);
    }
    game_destroy(game);
    buffer_free(&log.letters);
    return log.result;
}
