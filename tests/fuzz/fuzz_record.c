/* Any bytes are either refused with an error, or make a game that can be saved and played on. */
#include "checks.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer bytes = {0};
    struct report report = {0};
    struct record record;
    struct record_result result;
    buffer_add_bytes(&bytes, (const char *)data, size);
    struct scenario *scenario = record_read(&record, &result, "fuzz.yaml", &bytes, &report);
    if ((scenario == NULL) != (report.errors > 0)) {
        abort();
    }
    if (scenario != NULL) {
        struct hunt *hunt = hunt_restore(&record, record.deeds.count);
        check_play(hunt);
        hunt_destroy(hunt);
        record_free(&record);
        scenario_destroy(scenario);
    }
    check_report(&report);
    buffer_free(&bytes);
    return 0;
}
