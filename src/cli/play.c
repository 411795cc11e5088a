/* treasure play: a new game. */
#include "cli/call.h"

enum exit_status run_play(struct call *call)
{
    if (!call_deal(call)) {
        return EXIT_BAD_FILE;
    }
    call_play(call);
    return EXIT_DONE;
}
