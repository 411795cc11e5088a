/* Any bytes are either refused with an error, or make a world that can be played. */
#include "checks.h"

#include <stdlib.h>

#include "play/session.h"

enum { MOST_CELLS_TO_PLAY = 400 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer bytes = {0};
    struct report report = {0};
    buffer_add_bytes(&bytes, (const char *)data, size);
    /* With shipped_only, no `extends` that the fuzzer makes up can open a file. */
    struct scenario_request request = {.world = "fuzz.yaml", .shipped_only = true};
    struct scenario *scenario = scenario_load_bytes(&request, buffer_text(&bytes), size, &report);
    if ((scenario == NULL) != (report.errors > 0)) {
        abort();
    }
    struct session session = {.report = &report, .scenario = scenario};
    if (scenario != NULL && scenario->world.width * scenario->world.height <= MOST_CELLS_TO_PLAY &&
        session_deal(&session, "1")) {
        check_play(session.hunt);
    }
    session_end(&session);
    check_report(&report);
    buffer_free(&bytes);
    return 0;
}
