/* treasure play: a new game. */
#include "cli/call.h"

#include "ui/text_face.h"

enum exit_status run_play(struct call *call)
{
    if (!call_deal(call)) {
        return EXIT_BAD_FILE;
    }
    text_face_play(call->hunt, &call->settings, call_command_for(call, &call->hunt->seed));
    return EXIT_DONE;
}
