/* The things that must hold whatever a fuzzer feeds in. */
#include "checks.h"

#include <stdlib.h>

#include "files/utf8.h"
#include "play/narration.h"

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

void check_report(struct report *report)
{
    struct buffer text = {0};
    report_render(report, &text, false);
    check_printable(&text);
    report_free(report);
}

void check_play(struct hunt *hunt)
{
    struct buffer text = {0};
    narrate_title(hunt, &text);
    narrate_intro(hunt, &text);
    for (enum command command = 0; command <= COMMAND_UNKNOWN; command++) {
        narrate_surroundings(hunt, &text);
        narrate_reply(hunt, &text, hunt_do(hunt, command));
    }
    narrate_ending(hunt, &text);
    check_printable(&text);
}
