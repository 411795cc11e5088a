/* A record: one game, whole, in one file. docs/saves.md gives the format. */
#pragma once

#include <stdint.h>
#include <time.h>

#include "base/utf8.h"
#include "load/world/loaded_world.h"
#include "saves/seed.h"
#include "saves/timestamp.h"
#include "treasure/game.h"
#include "words/command.h"

/* Every record is written in this format, and each earlier one can still be read. */
enum { RECORD_NEWEST_FORMAT = 4 };

/* What a player has done: steps, hints and undos. */
struct command_log {
    uint8_t *items; /* each an enum command */
    size_t count;
    size_t capacity;
    int hints;
    int undos;
};

void command_log_add(struct command_log *log, enum command command);

/* How many steps it holds, with those that were taken back. */
int command_log_steps(const struct command_log *log);

/* Does a command to a game. Returns false, and changes nothing, if the rules do not allow it. */
bool command_apply(struct game *game, enum command command);

struct record {
    const struct loaded_world *loaded;
    struct seed seed;
    struct timestamp started;
    struct map *map; /* as dealt */
    struct command_log log;
};

/* Frees the map and the commands. */
void record_free(struct record *record);

/* A whole record's text, for the caller to free(); and the line that one more command adds. */
char *record_write(const struct record *record);
struct excerpt record_line(enum command command);
