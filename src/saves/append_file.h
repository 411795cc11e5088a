/* A file that is only ever added to, by one process at a time, and that a crash cannot spoil.
 *
 * The lock is flock()'s. A process would lose one of fcntl()'s as soon as it read the file by its
 * name, as history does. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
struct append_file {
    bool open;
    int descriptor;
    size_t length;
};

/* Each of these returns 0, or else an errno value and leaves what the file held whole, though
 * perhaps with the start of a line after it. */

/* Makes the file, whole or not at all. EEXIST means that there is one already. */
int append_file_create(struct append_file *file, const char *path, const char *text);

/* Takes over a file, with the descriptor at its start. EBUSY means that another process has it. */
int append_file_open(struct append_file *file, const char *path);

/* Swaps the open file for a new one, all at once. */
int append_file_replace(struct append_file *file, const char *path, const char *text);

/* EFBIG means that the file would grow too large to be read again. */
int append_file_append(struct append_file *file, const char *text);

/* Whether the path still leads to the open file. */
bool append_file_is_at(const struct append_file *file, const char *path);

void append_file_close(struct append_file *file);

/* Whether any process has the file open as an append file. */
bool append_file_is_busy(const char *path);
