/* Any bytes are either refused with an error, or make a world that can be played. Bytes that begin
 * with a semicolon are read as a Sokoban file. */
#include "checks.h"

#include <stdlib.h>

#include "play/session.h"

enum { MOST_CELLS_TO_PLAY = 400 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer bytes = {0};
    struct diagnostics diagnostics = {0};
    buffer_add_bytes(&bytes, (const char *)data, size);
    /* With shipped_only, no `extends` that the fuzzer makes up can open a file. */
    bool is_sokoban = size > 0 && data[0] == ';';
    struct load_request request = {.world = is_sokoban ? "fuzz.xsb" : "fuzz.yaml",
                                   .shipped_only = true,
                                   .weekday = (int)(size % (KEY_WEEKDAYS + 1))};
    struct loaded_world *loaded =
        load_world_bytes(&request, buffer_text(&bytes), size, &diagnostics);
    if (loaded != NULL && loaded->level_count > 1) {
        request.level = 1 + (int)(size % (size_t)loaded->level_count);
        loaded_world_destroy(loaded);
        loaded = load_world_bytes(&request, buffer_text(&bytes), size, &diagnostics);
    }
    if ((loaded == NULL) != (diagnostics.errors > 0)) {
        abort();
    }
    struct session session = {.diagnostics = &diagnostics, .loaded = loaded};
    if (loaded != NULL) {
        loaded->has_week = false; /* There is no file from which to load another day. */
    }
    if (loaded != NULL && loaded->world.width * loaded->world.height <= MOST_CELLS_TO_PLAY &&
        session_deal(&session, "1")) {
        check_play(session.play);
    }
    session_end(&session);
    check_diagnostics(&diagnostics);
    buffer_free(&bytes);
    return 0;
}
