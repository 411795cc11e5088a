/* treasure replay: tell a saved game again. */
#include "cli/invocation.h"

enum exit_status run_replay(struct invocation *run)
{
    const char *path = invocation_saved_game(run, false);
    if (path == NULL || !session_review(&run->session, path)) {
        return EXIT_BAD_FILE;
    }
    faces_show(run, true);
    return EXIT_DONE;
}
