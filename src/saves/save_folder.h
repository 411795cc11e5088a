/* Finding the folder of saved games, and naming and listing the files in it. */
#pragma once

#include "saves/record_read.h"
#include "saves/timestamp.h"

/* Games on a terminal are saved in the save folder, under XDG_STATE_HOME. This is the path for a
 * game begun at `started`, or NULL if the environment names no folder. */
char *save_folder_new_path(struct arena *arena, const struct timestamp *started);

struct save_file {
    const char *path;
    int64_t changed;
    const char *stamp; /* This tells one state of the file from another. */
};

struct save_folder {
    struct save_file *files; /* the one played last comes first */
    size_t count;
};

/* Lists the records in `arena`. A folder that is there but cannot be read is an error. */
struct save_folder save_folder_list(struct arena *arena, struct diagnostics *diagnostics);

/* Reads a record without taking its file over, as record_read() does its bytes. */
struct loaded_world *save_folder_read(struct record *record, const struct land_type *registry,
                                      const char *path, struct diagnostics *diagnostics);
