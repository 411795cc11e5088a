/* Keeping a hunt's record in its file. */
#include "saves/autosave.h"

#include <errno.h>
#include <string.h>

#include "base/path.h"
#include "saves/save_folder.h"
#include "source/source.h"

struct autosave autosave_for_new(const char *path, struct diagnostics *diagnostics)
{
    struct autosave autosave = {.diagnostics = diagnostics, .in_save_folder = path == NULL};
    buffer_add(&autosave.path, path != NULL ? path : "");
    return autosave;
}

void autosave_close(struct autosave *autosave)
{
    append_file_close(&autosave->file);
    buffer_free(&autosave->path);
    *autosave = (struct autosave){0};
}

const char *autosave_path(const struct autosave *autosave)
{
    return autosave->diagnostics != NULL && autosave->file.open ? buffer_text(&autosave->path)
                                                                : NULL;
}

/* The file stays locked, so that no other process plays on from an earlier move meanwhile. */
static void give_up_on(struct autosave *autosave, int error)
{
    if (error == 0) {
        return;
    }
    bool named = autosave->path.length > 0;
    struct source file = {.name = buffer_text(&autosave->path)};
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
    struct buffer text = {0};
    record_write(record, &text);
    if (autosave->refusal != 0) {
        give_up_on(autosave, autosave->refusal);
    } else if (text.length != bytes->length || memcmp(text.bytes, bytes->bytes, text.length) != 0) {
        give_up_on(autosave,
                   append_file_replace(&autosave->file, buffer_text(&autosave->path), &text));
    }
    buffer_free(&text);
}

static int create_file(struct autosave *autosave, const struct record *record, struct buffer *text)
{
    int error = autosave->path.length == 0
                    ? save_folder_add_new_path(&autosave->path, &record->started)
                    : 0;
    record_write(record, text);
    return error != 0 ? error
                      : append_file_create(&autosave->file, buffer_text(&autosave->path), text);
}

bool autosave_restore(struct autosave *autosave, const struct record *record)
{
    if (autosave_path(autosave) == NULL ||
        append_file_is_at(&autosave->file, autosave_path(autosave))) {
        return false;
    }
    struct buffer text = {0};
    append_file_close(&autosave->file);
    path_make_folders(autosave->path.bytes);
    give_up_on(autosave, create_file(autosave, record, &text));
    buffer_free(&text);
    return true;
}

void autosave_save(struct autosave *autosave, const struct record *record)
{
    if (autosave->diagnostics == NULL || autosave_restore(autosave, record)) {
        return;
    }
    enum command command = (enum command)record->log.items[record->log.count - 1];
    struct buffer text = {0};
    if (autosave->file.open) {
        record_write_command(command, &text);
        give_up_on(autosave, append_file_append(&autosave->file, &text));
    } else if (command != COMMAND_HINT || autosave->eager) {
        give_up_on(autosave, create_file(autosave, record, &text));
    }
    buffer_free(&text);
}
