/* Any bytes are either refused with an error, or make a game that can be saved and played on. */
#include "checks.h"

#include <stdlib.h>

#include "play/playthrough.h"
#include "saves/record_read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer bytes = {0};
    struct diagnostics diagnostics = {0};
    struct record record;
    buffer_add_bytes(&bytes, (const char *)data, size);
    struct loaded_world *loaded = record_read(&record, NULL, "fuzz.yaml", &bytes, &diagnostics);
    if ((loaded == NULL) != (diagnostics.errors > 0)) {
        abort();
    }
    if (loaded != NULL) {
        struct playthrough *play = playthrough_create(&record, record.log.letters.length);
        check_play(play);
        playthrough_destroy(play);
        record_free(&record);
        loaded_world_destroy(loaded);
    }
    check_diagnostics(&diagnostics);
    buffer_free(&bytes);
    return 0;
}
