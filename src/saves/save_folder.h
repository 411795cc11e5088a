/* The folder in which games on a terminal are saved, under XDG_STATE_HOME. */
#ifndef SAVES_SAVE_FOLDER_H
#define SAVES_SAVE_FOLDER_H

#include <stdbool.h>
#include <time.h>

#include "base/arena.h"
#include "saves/record.h"

/* Makes the folder if need be, and adds the path for a game begun at `started`. Returns 0 or an
 * errno value. If the environment names no folder, it adds nothing and returns ENOENT. */
int archive_add_new_path(struct buffer *path, const struct moment *started);

struct archive_file {
    const char *path;
    struct timespec changed;
};

struct archive {
    struct archive_file *files; /* the one played last comes first */
    size_t count;
};

/* Lists the records in `arena`. A folder that is there but cannot be read is an error. */
struct archive archive_list(struct arena *arena, struct report *report);

/* Reads a record without taking its file over, as record_read() does its bytes. */
struct scenario *archive_read(struct record *record, struct record_result *result, const char *path,
                              struct report *report);

/* Warns that a record of the archive cannot be read, and is passed over. */
void archive_warn_of_damage(struct report *report, const char *path);

#endif
