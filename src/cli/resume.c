/* treasure resume: go on with a saved game, or play its map again. */
#include "cli/invocation.h"

enum exit_status run_resume(struct call *call)
{
    bool again = options_get(&call->options, OPTION_AGAIN) != NULL;
    const char *path = call_saved_game(call, !again);
    if (path == NULL ||
        !(again ? session_review(&call->session, path) : session_resume(&call->session, path))) {
        return EXIT_BAD_FILE;
    }
    call->session.archives = call_is_on_terminal();
    if (again) {
        session_again(&call->session);
    }
    call_play(call);
    return EXIT_DONE;
}
