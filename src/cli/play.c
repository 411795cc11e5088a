/* treasure play: a new game. */
#include "cli/invocation.h"

#include <sys/stat.h>

#include "saves/history.h"

static bool may_save_to(struct diagnostics *diagnostics, const char *path)
{
    struct stat status;
    if (path == NULL || lstat(path, &status) != 0) {
        return true;
    }
    report_error(diagnostics, LOCATION_OF_PATH(path),
                 "this file exists, and --save does not overwrite");
    report_help(diagnostics,
                "choose another name; to go on with a saved game, use 'treasure resume'");
    return false;
}

enum exit_status run_play(struct invocation *run)
{
    struct session *session = &run->session;
    session->save_path = options_get(&run->options, OPTION_SAVE);
    session->autosaves = invocation_is_on_terminal();
    if (!may_save_to(&run->diagnostics, session->save_path) || !invocation_deal(run)) {
        return EXIT_BAD_FILE;
    }
    if (session->autosaves) {
        session->unfinished = history_recent_unfinished(run->request.registry, &run->arena);
    }
    faces_show(run, false);
    return EXIT_DONE;
}
