/* A record: one game, whole, in one file. docs/saves.md gives the format. */
#pragma once

#include <stdint.h>
#include <time.h>

#include "base/arena.h"
#include "base/utf8.h"
#include "load/world/loaded_world.h"
#include "saves/seed.h"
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

/* What the commands of a record that has been read come to. */
struct record_result {
    enum game_status status;
    enum game_status outcome; /* the latest ending that it came to, even if that was undone */
    int moves;                /* at that ending, if there was one */
};

/* Reads a file's bytes, and plays the commands through to check them. Returns the record's loaded
 * world, for the caller to destroy after the record, or NULL after reporting an error. */
struct loaded_world *record_read(struct record *record, struct record_result *result,
                                 const struct land_type *registry, const char *name,
                                 const struct buffer *bytes, struct diagnostics *diagnostics);

/* Games on a terminal are saved in the save folder, under XDG_STATE_HOME. This is the path for a
 * game begun at `started`, or NULL if the environment names no folder. */
char *save_folder_new_path(struct arena *arena, const struct timestamp *started);

struct save_file {
    const char *path;
    struct timespec changed;
};

struct save_folder {
    struct save_file *files; /* the one played last comes first */
    size_t count;
};

/* Lists the records in `arena`. A folder that is there but cannot be read is an error. */
struct save_folder save_folder_list(struct arena *arena, struct diagnostics *diagnostics);

/* Reads a record without taking its file over, as record_read() does its bytes. */
struct loaded_world *save_folder_read(struct record *record, struct record_result *result,
                                      const struct land_type *registry, const char *path,
                                      struct diagnostics *diagnostics);
