/* Keeping a hunt's record in its file. */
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
    return autosave->diagnostics != NULL && autosave->file.open ? autosave->path : NULL;
}

/* The file stays locked, so that no other process plays on from an earlier move meanwhile. */
static void give_up_on(struct autosave *autosave, int error)
{
    if (error == 0) {
        return;
    }
    bool named = autosave->path != NULL;
    struct source file = {.name = autosave->path};
    report_warning(autosave->diagnostics, location_of_file(named ? &file : NULL),
                   "the game goes on, but cannot be saved: %s",
                   named ? strerror(error) : "neither HOME nor XDG_STATE_HOME names a folder");
    autosave->diagnostics = NULL;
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
    char *text = record_write(record);
    if (autosave->refusal != 0) {
        give_up_on(autosave, autosave->refusal);
    } else if (strlen(text) != bytes->length || strcmp(text, buffer_text(bytes)) != 0) {
        give_up_on(autosave, append_file_replace(&autosave->file, autosave->path, text));
    }
    free(text);
}

/* Only the save folder is made if it is missing, or the folder of a file that has been deleted. */
static void create_file(struct autosave *autosave, const struct record *record, bool with_folders)
{
    char *text = record_write(record);
    if (autosave->path == NULL) {
        autosave->path = save_folder_new_path(&autosave->arena, &record->started);
    }
    int error = autosave->path == NULL ? ENOENT : 0;
    error = error == 0 && with_folders ? path_make_folders(autosave->path) : error;
    give_up_on(autosave,
               error != 0 ? error : append_file_create(&autosave->file, autosave->path, text));
    free(text);
}

bool autosave_restore(struct autosave *autosave, const struct record *record)
{
    if (autosave_path(autosave) == NULL ||
        append_file_is_at(&autosave->file, autosave_path(autosave))) {
        return false;
    }
    append_file_close(&autosave->file);
    create_file(autosave, record, true);
    return true;
}

void autosave_save(struct autosave *autosave, const struct record *record)
{
    if (autosave->diagnostics == NULL || autosave_restore(autosave, record)) {
        return;
    }
    enum command command = log_command(record->log.letters.bytes[record->log.letters.length - 1]);
    if (autosave->file.open) {
        give_up_on(autosave, append_file_append(&autosave->file, record_line(command).text));
    } else if (command != COMMAND_HINT || autosave->eager) {
        create_file(autosave, record, autosave->in_save_folder);
    }
}

void autosave_rewrite(struct autosave *autosave, const struct record *record)
{
    if (autosave_path(autosave) == NULL) {
        autosave_save(autosave, record);
    } else if (!autosave_restore(autosave, record)) {
        autosave_prepare(autosave, record, &(struct buffer){0});
    }
}
