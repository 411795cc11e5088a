/* Saving a game after each move. A failure gives one warning, and each later save tries again. */
#pragma once

#include "saves/append_file.h"
#include "saves/record.h"

/* A zeroed autosave saves nothing. */
struct autosave {
    struct diagnostics *diagnostics; /* for the warning; NULL if there is no saving */
    struct arena arena;
    char *path; /* NULL until a game for the save folder is first saved */
    bool in_save_folder;
    bool eager; /* even a hint before the first step is worth a file */
    struct append_file file;
    size_t saved; /* how many of the record's commands the file holds */
    bool stale;   /* The file cannot just be added to, and must be written whole. */
    bool failing; /* The last try failed. */
    int refusal;  /* why a file that was read could not be taken over, as an errno value */
};

/* Saves to a new file, or to the save folder if `path` is NULL, from the first step on. */
struct autosave autosave_for_new(const char *path, struct diagnostics *diagnostics);

/* Reads the bytes of a file, and takes it over if it can be written. Returns false after reporting
 * that it cannot be read, or is in play. */
bool autosave_take_over(struct autosave *autosave, const char *path, struct buffer *bytes,
                        struct diagnostics *diagnostics);

/* Makes a file that was taken over ready to be added to. `bytes` are those that gave the record. */
void autosave_prepare(struct autosave *autosave, const struct record *record,
                      const struct buffer *bytes);

/* Brings the file up to date, even if it has been deleted. Mostly this costs one small write. */
void autosave_save(struct autosave *autosave, const struct record *record);

/* The file that holds every command so far, or NULL. */
const char *autosave_path(const struct autosave *autosave);

void autosave_close(struct autosave *autosave);
