/* The things that must hold whatever a fuzzer feeds in. */
#include "checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "play/narration.h"
#include "play/orders.h"
#include "ui/tile.h"

static void check_printable(struct buffer *text)
{
    for (const char *at = buffer_text(text); at < buffer_text(text) + text->length;) {
        int32_t character = utf8_next(&at);
        if (character != '\n' && utf8_is_control(character)) {
            abort();
        }
    }
    buffer_free(text);
}

void check_diagnostics(struct diagnostics *diagnostics)
{
    struct buffer text = {0};
    diagnostics_render(diagnostics, &text, false);
    check_printable(&text);
    diagnostics_free(diagnostics);
}

/* A record that is read and written again must come out just the same. */
static void check_round_trip(const struct record *record)
{
    struct buffer first = {0};
    struct buffer second = {0};
    struct diagnostics diagnostics = {0};
    struct record again;
    struct record_result result;
    record_write(record, &first);
    struct loaded_world *loaded =
        record_read(&again, &result, NULL, "again.yaml", &first, &diagnostics);
    if (loaded == NULL) {
        diagnostics_flush(&diagnostics, false);
        abort();
    }
    record_write(&again, &second);
    if (strcmp(buffer_text(&first), buffer_text(&second)) != 0) {
        abort();
    }
    record_free(&again);
    loaded_world_destroy(loaded);
    diagnostics_free(&diagnostics);
    buffer_free(&first);
    buffer_free(&second);
}

/* Points at each corner and asks about a site, which takes in all that a face works out. */
static void walk_about(struct hunt *hunt, struct buffer *text)
{
    struct session session = {.hunt = hunt};
    const struct world *world = &hunt_world(hunt)->world;
    for (int corner = 0; corner < 4 && !hunt_is_over(hunt); corner++) {
        struct position place = {corner % 2 * (world->width - 1), corner / 2 * (world->height - 1)};
        buffer_add(text, tile_at(hunt, place).label.text);
        narrate_reply(hunt, text, orders_target(&session, COMMAND_ASK, "A", text));
        narrate_reply(hunt, text, orders_place(&session, place, text));
        narrate_holding(hunt, text);
        narrate_cost(hunt, text, (enum direction)corner);
        narrate_note(hunt, text, (enum direction)corner);
    }
}

void check_play(struct hunt *hunt)
{
    struct buffer text = {0};
    narrate_title(hunt, &text);
    narrate_intro(hunt, &text);
    walk_about(hunt, &text);
    for (enum command command = 0; command <= COMMAND_UNKNOWN; command++) {
        narrate_surroundings(hunt, &text);
        narrate_reply(hunt, &text, hunt_do(hunt, command));
    }
    narrate_ending(hunt, &text);
    check_printable(&text);
    check_round_trip(hunt_record(hunt));
}
