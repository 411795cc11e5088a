/* Keeping a hunt's record in its file. A failure gives one warning, and the game goes on unsaved.
 */
#ifndef SAVES_AUTOSAVE_H
#define SAVES_AUTOSAVE_H

#include "saves/append_file.h"
#include "saves/record.h"

/* A zeroed saver saves nothing. */
struct saver {
    struct report *report; /* for the warning; NULL once there is no saving */
    struct buffer path;    /* empty until a game for the archive is first saved */
    bool in_archive;
    struct journal journal;
    int refusal; /* why a file that was read could not be taken over, as an errno value */
};

/* Saves to a new file, or to the archive if `path` is NULL, from the first step on. */
struct saver saver_for_new(const char *path, struct report *report);

/* Reads the bytes of a file, and takes it over if it can be written. Returns false after reporting
 * that it cannot be read, or is in play. */
bool saver_take_over(struct saver *saver, const char *path, struct buffer *bytes,
                     struct report *report);

/* Makes a file that was taken over ready to be added to. `bytes` are those that gave the record. */
void saver_prepare(struct saver *saver, const struct record *record, const struct buffer *bytes);

/* Saves the record's latest deed. Once there is a file, this costs one small write. */
void saver_save(struct saver *saver, const struct record *record);

/* The file that holds every deed so far, or NULL. */
const char *saver_path(const struct saver *saver);

void saver_close(struct saver *saver);

#endif
