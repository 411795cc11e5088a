/* The log of a game: the commands that the player has given, and their result. */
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

/* Set `puzzle`, and zero the rest. End it with log_free(). */
struct log {
    bool puzzle;
    struct buffer letters;   /* one for each command */
    struct position *places; /* for each of them that is a note, its cell */
    size_t place_capacity;
    int notes;

    /* The indexes of the commands, less each restart that was undone and all that followed it. */
    size_t *standing;
    size_t standing_count;
    size_t standing_capacity;

    struct log_tally tally;
    struct log_result result;
};

void log_free(struct log *log);

/* The command that one of a log's letters stands for; and a log's last, or COMMAND_BLANK. */
enum command log_command(char letter);
enum command log_last(const struct log *log);

/* The cell of the command with some index, if that is a note. */
struct position log_place(const struct log *log, size_t index);

/* The game that a log's commands are done to. Set the first two, and any of the next two. */
struct logged_game {
    struct game *game;
    const struct map *map;

    /* This hears each command just before it is done. Undoing a restart does the commands that came
     * before that once more, and it hears those too, as `repeating`. */
    void (*watch)(const struct logged_game *on, enum command command);
    void *context;

    struct position place; /* that of a note */
    bool repeating;

    bool lenient; /* A move that the rules forbid spoils the route until it is taken back. */
    int spoilt;   /* This many moves stand in the log, but not in the game. */
};

/* Does a command and logs it. Returns false, and changes nothing, if the rules forbid it. */
bool log_do(struct log *log, struct logged_game *on, enum command command);

/* Whether a restart stands, which an undo takes back once no move is left to take back. */
bool log_has_restart(const struct log *log);

/* What a log comes to under rules that may have changed since it was made. */
struct log_result log_replay(const char *letters, const struct map *map, bool puzzle);
