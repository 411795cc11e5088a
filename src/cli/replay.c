/* treasure replay: tell a saved game again. */
#include "cli/invocation.h"

#include "ui/json/json_face.h"
#include "ui/screen/screen_face.h"
#include "ui/text/text_face.h"

enum exit_status run_replay(struct call *call)
{
    const char *path = call_saved_game(call, false);
    if (path == NULL || !session_review(&call->session, path)) {
        return EXIT_BAD_FILE;
    }
    call_flush(call);
    if (call->settings.face == FACE_JSON) {
        json_face_replay(&call->session);
    } else if (!call_try_screen(call, screen_face_replay)) {
        text_face_replay(&call->session, &call->settings);
    }
    return EXIT_DONE;
}
