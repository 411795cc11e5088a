/* Any bytes are either refused with an error, or make a world that can be played. */
#include "checks.h"

#include <stdlib.h>

enum { MOST_CELLS_TO_PLAY = 400 };

static void play(struct scenario *scenario, struct report *report)
{
    struct seed seed = seed_of_number(1);
    struct map *map = hunt_deal(scenario, &seed, report);
    struct hunt *hunt = hunt_create(scenario, &seed, map);
    check_play(hunt);
    hunt_destroy(hunt);
    map_destroy(map);
}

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
    if (scenario != NULL && scenario->world.width * scenario->world.height <= MOST_CELLS_TO_PLAY) {
        play(scenario, &report);
    }
    scenario_destroy(scenario);
    check_report(&report);
    buffer_free(&bytes);
    return 0;
}
