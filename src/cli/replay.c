/* treasure replay: tell a saved game again. */
#include "cli/invocation.h"

#include "ui/json/json_face.h"
#include "ui/screen/screen_face.h"
#include "ui/text/text_face.h"

enum exit_status run_replay(struct invocation *run)
{
    const char *path = invocation_saved_game(run, false);
    if (path == NULL || !session_review(&run->session, path)) {
        return EXIT_BAD_FILE;
    }
    invocation_flush(run);
    if (run->settings.face == FACE_JSON) {
        json_face_replay(&run->session);
    } else if (!invocation_try_screen(run, screen_face_replay)) {
        text_face_replay(&run->session, &run->settings);
    }
    return EXIT_DONE;
}
