/* treasure play: a new game. */
#include "cli/invocation.h"

#include <sys/stat.h>

#include "saves/history.h"

static bool may_save_to(struct report *report, const char *path)
{
    struct stat status;
    if (path == NULL || lstat(path, &status) != 0) {
        return true;
    }
    report_error(report, PLACE_OF_PATH(path), "this file exists, and --save does not overwrite");
    report_help(report, "choose another name; to go on with a saved game, use 'treasure resume'");
    return false;
}

enum exit_status run_play(struct call *call)
{
    struct session *session = &call->session;
    session->save_path = options_get(&call->options, OPTION_SAVE);
    session->archives = call_is_on_terminal();
    if (!may_save_to(&call->report, session->save_path) || !call_deal(call)) {
        return EXIT_BAD_FILE;
    }
    if (session->archives) {
        session->unfinished = history_recent_unfinished(&call->arena);
    }
    call_play(call);
    return EXIT_DONE;
}
