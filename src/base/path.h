/* File names, and the folders in which a user's files are kept. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

#include "base/arena.h"

/* Whether a file or a folder has this name. */
bool path_exists(const char *path);

/* When a file was last changed, in nanoseconds since 1970. */
int64_t path_time_of(const struct stat *status);

/* What follows the last slash. */
const char *path_file_name(const char *path);

/* The length of NAME in a file name NAME.yaml that is not hidden; and for any other, 0. */
size_t path_yaml_stem(const char *name);

/* The name of a path's file, less that ending if it has it. */
const char *path_world_name(struct arena *arena, const char *path);

/* `path` as seen from the folder of the file `beside`, or from the working folder if that is
 * NULL. "~/" stands for the home folder. */
const char *path_resolved(struct arena *arena, const char *beside, const char *path);

/* A name in the program's folder under an XDG variable, or else under `fallback` in the home
 * folder. Returns NULL if neither is set. */
char *path_in_user_folder(struct arena *arena, const char *variable, const char *fallback,
                          const char *name);

/* Makes each folder before a path's last slash. Returns 0, or an errno value if the last fails. */
int path_make_folders(char *path);
