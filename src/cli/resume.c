/* treasure resume: go on with a saved game, or play its map again. */
#include "cli/invocation.h"

enum exit_status run_resume(struct invocation *run)
{
    bool again = options_get(&run->options, OPTION_AGAIN) != NULL;
    const char *path = invocation_saved_game(run, !again);
    if (path == NULL ||
        !(again ? session_review(&run->session, path) : session_resume(&run->session, path))) {
        return EXIT_BAD_FILE;
    }
    run->session.autosaves = invocation_is_on_terminal();
    if (again) {
        session_again(&run->session);
    }
    faces_show(run, false);
    return EXIT_DONE;
}
