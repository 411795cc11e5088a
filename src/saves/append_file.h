/* A file that is only ever added to, by one process at a time, and that a crash cannot spoil.
 *
 * The lock is POSIX's, which a process loses on closing any descriptor of the file. So while a
 * journal is open, read it only through journal_open(). */
#ifndef SAVES_APPEND_FILE_H
#define SAVES_APPEND_FILE_H

#include <stdbool.h>

#include "base/buffer.h"

/* Starts zeroed. */
struct journal {
    bool open;
    int descriptor;
    size_t length;
};

/* Each of these returns 0, or else an errno value and leaves what the file held whole, though
 * perhaps with the start of a line after it. */

/* Makes the file, whole or not at all. EEXIST means that there is one already. */
int journal_create(struct journal *journal, const char *path, const struct buffer *text);

/* Takes over a file, with the descriptor at its start. EBUSY means that another process has it. */
int journal_open(struct journal *journal, const char *path);

/* Swaps the open file for a new one, all at once. */
int journal_replace(struct journal *journal, const char *path, const struct buffer *text);

/* EFBIG means that the file would grow too large to be read again. */
int journal_append(struct journal *journal, const struct buffer *text);

void journal_close(struct journal *journal);

/* Whether another process has the file open as a journal. */
bool journal_is_busy(const char *path);

#endif
