/* Keeping a hunt's record in its file. */
#include "saves/autosave.h"

#include <errno.h>
#include <string.h>

#include "saves/save_folder.h"
#include "source/source.h"

struct saver saver_for_new(const char *path, struct report *report)
{
    struct saver saver = {.report = report, .in_archive = path == NULL};
    buffer_add(&saver.path, path != NULL ? path : "");
    return saver;
}

void saver_close(struct saver *saver)
{
    journal_close(&saver->journal);
    buffer_free(&saver->path);
    *saver = (struct saver){0};
}

const char *saver_path(const struct saver *saver)
{
    return saver->report != NULL && saver->journal.open ? buffer_text(&saver->path) : NULL;
}

/* The file stays locked, so that no other process plays on from an earlier move meanwhile. */
static void give_up_on(struct saver *saver, int error)
{
    if (error == 0) {
        return;
    }
    bool named = saver->path.length > 0;
    struct source file = {.name = buffer_text(&saver->path)};
    report_warning(saver->report, place_of_file(named ? &file : NULL),
                   "the game goes on, but cannot be saved: %s",
                   named ? strerror(error) : "neither HOME nor XDG_STATE_HOME names a folder");
    saver->report = NULL;
}

bool saver_take_over(struct saver *saver, const char *path, struct buffer *bytes,
                     struct report *report)
{
    *saver = saver_for_new(path, report);
    saver->refusal = journal_open(&saver->journal, path);
    if (saver->refusal == EBUSY) {
        report_error(report, PLACE_OF_PATH(path), "this game is already being played");
        report_help(report, "go on with it where it is open, or quit it there first");
        return false;
    }
    return saver->journal.open
               ? source_read_descriptor(report, path, saver->journal.descriptor, bytes)
               : source_read_path(report, path, bytes);
}

/* A torn last line, or another encoding, would spoil what is added. So a file that is not just as
 * this program would write it is written again. */
void saver_prepare(struct saver *saver, const struct record *record, const struct buffer *bytes)
{
    struct buffer text = {0};
    record_write(record, &text);
    if (saver->refusal != 0) {
        give_up_on(saver, saver->refusal);
    } else if (text.length != bytes->length || memcmp(text.bytes, bytes->bytes, text.length) != 0) {
        give_up_on(saver, journal_replace(&saver->journal, buffer_text(&saver->path), &text));
    }
    buffer_free(&text);
}

static int create_file(struct saver *saver, const struct record *record, struct buffer *text)
{
    int error = saver->path.length == 0 ? archive_add_new_path(&saver->path, &record->started) : 0;
    record_write(record, text);
    return error != 0 ? error : journal_create(&saver->journal, buffer_text(&saver->path), text);
}

void saver_save(struct saver *saver, const struct record *record)
{
    if (saver->report == NULL) {
        return;
    }
    enum phrase deed = (enum phrase)record->deeds.items[record->deeds.count - 1];
    struct buffer text = {0};
    if (saver->journal.open) {
        record_write_deed(deed, &text);
        give_up_on(saver, journal_append(&saver->journal, &text));
    } else if (deed != PHRASE_HINT) {
        give_up_on(saver, create_file(saver, record, &text));
    }
    buffer_free(&text);
}
