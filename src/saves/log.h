/* The log of a game: what the player has done, and what that has come to. */
#pragma once

#include "base/buffer.h"
#include "treasure/game.h"
#include "words/command.h"

struct log_tally {
    int steps; /* with those that were taken back */
    int hints;
    int undos;
    int restarts;
};

/* In a puzzle only a hint is help. Where there are secrets, an undo or a restart is help too. */
bool log_has_help(struct log_tally tally, bool puzzle);

/* A game that has reached a win stays won, and nothing but `status` and `best` changes after that.
 * A loss stays only where there are secrets, and only until a win. */
struct log_result {
    enum game_status status;  /* as the game stands now */
    enum game_status outcome; /* the ending that counts, or GAME_PLAYING */
    int moves;                /* how many moves stood at that ending, or else stand now */
    int commands;             /* how many commands had been given by then */
    struct log_tally tally;
    int best; /* the fewest moves of a win with no help before it, or 0 */
};

/* Set `puzzle`, and zero the rest. */
struct log {
    bool puzzle;
    struct buffer letters; /* one for each command */
    struct log_tally tally;
    struct log_result result;
};

/* Adds a command that has just been done to `game`. */
void log_add(struct log *log, enum command command, struct game *game);

/* The command that one of a log's letters stands for. */
enum command log_command(char letter);

/* Does a command to a game on `map`. Returns false, and changes nothing, if the rules forbid it. */
bool log_apply(struct game *game, const struct map *map, enum command command);

/* What a log comes to under rules that may have changed since it was made. A move that they now
 * forbid spoils the route until it is taken back. */
struct log_result log_replay(const char *letters, const struct map *map, bool puzzle);
