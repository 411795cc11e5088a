/* Saving a game's record to its file after each move. */
#include "saves/autosave.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "load/source/source.h"
#include "saves/save_folder.h"

struct autosave autosave_for_new(const char *path, struct diagnostics *diagnostics)
{
    struct autosave autosave = {.diagnostics = diagnostics, .in_save_folder = path == NULL};
    autosave.path = path != NULL ? arena_format(&autosave.arena, "%s", path) : NULL;
    return autosave;
}

void autosave_close(struct autosave *autosave)
{
    append_file_close(&autosave->file);
    arena_free(&autosave->arena);
    *autosave = (struct autosave){0};
}

const char *autosave_path(const struct autosave *autosave)
{
    return autosave->file.open && !autosave->failing ? autosave->path : NULL;
}

/* A write that failed may have left half a line. The file stays locked, so that no other process
 * plays on from an earlier move meanwhile. */
static void note_result(struct autosave *autosave, int error)
{
    if (error != 0 && !autosave->failing) {
        bool named = autosave->path != NULL;
        struct source file = {.name = autosave->path};
        report_warning(autosave->diagnostics, location_of_file(named ? &file : NULL),
                       "the game goes on, but cannot be saved: %s",
                       named ? strerror(error) : "neither HOME nor XDG_STATE_HOME names a folder");
    }
    autosave->failing = autosave->stale = error != 0;
}

bool autosave_take_over(struct autosave *autosave, const char *path, struct buffer *bytes,
                        struct diagnostics *diagnostics)
{
    *autosave = autosave_for_new(path, diagnostics);
    autosave->refusal = append_file_open(&autosave->file, path);
    if (autosave->refusal == EBUSY) {
        report_error(diagnostics, LOCATION_OF_PATH(path), "this game is already being played");
        report_help(diagnostics, "go on with it where it is open, or quit it there first");
        return false;
    }
    return autosave->file.open
               ? source_read_descriptor(diagnostics, path, autosave->file.descriptor, bytes)
               : source_read_path(diagnostics, path, bytes);
}

/* A torn last line, or another encoding, would spoil what is added. So a file that is not just as
 * this program would write it is written again. */
void autosave_prepare(struct autosave *autosave, const struct record *record,
                      const struct buffer *bytes)
{
    if (autosave->refusal != 0) {
        note_result(autosave, autosave->refusal);
        return;
    }
    char *text = record_write(record);
    autosave->stale = strlen(text) != bytes->length || strcmp(text, buffer_text(bytes)) != 0;
    autosave->saved = record->log.letters.length;
    autosave_save(autosave, record);
    free(text);
}

/* Only the save folder is made if it is missing, or the folder of a file that has been deleted. */
static int create_file(struct autosave *autosave, const struct record *record, const char *text)
{
    if (autosave->path == NULL) {
        autosave->path = save_folder_new_path(&autosave->arena, &record->started);
    }
    if (autosave->path == NULL) {
        return ENOENT;
    }
    bool with_folders = autosave->in_save_folder || autosave->saved > 0;
    int error = with_folders ? path_make_folders(autosave->path) : 0;
    return error != 0 ? error : append_file_create(&autosave->file, autosave->path, text);
}

static int write_whole(struct autosave *autosave, const struct record *record)
{
    char *text = record_write(record);
    int error = autosave->file.open ? append_file_replace(&autosave->file, autosave->path, text)
                                    : create_file(autosave, record, text);
    free(text);
    return error;
}

static int add_lines(struct autosave *autosave, const struct record *record)
{
    int error = 0;
    for (size_t i = autosave->saved; error == 0 && i < record->log.letters.length; i++) {
        error = append_file_append(&autosave->file, record_line(&record->log, i).text);
    }
    return error;
}

void autosave_save(struct autosave *autosave, const struct record *record)
{
    const struct log *log = &record->log;
    bool worth_a_file =
        log->tally.steps + log->notes > 0 || (autosave->eager && log->letters.length > 0);
    if (autosave->diagnostics == NULL || autosave->refusal != 0 ||
        !(worth_a_file || autosave->file.open)) {
        return;
    }
    if (autosave->file.open && !append_file_is_at(&autosave->file, autosave->path)) {
        append_file_close(&autosave->file);
    }
    bool adds = autosave->file.open && !autosave->stale;
    note_result(autosave, adds ? add_lines(autosave, record) : write_whole(autosave, record));
    autosave->saved = autosave->failing ? autosave->saved : log->letters.length;
}
