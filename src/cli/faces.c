/* The choice of face. */
#include "cli/faces.h"

#include <stdio.h>
#include <stdlib.h>

#include "ui/input.h"
#include "ui/json/json_face.h"
#include "ui/json/json_line.h"
#include "ui/screen/screen_face.h"
#include "ui/screen/screen_menu.h"
#include "ui/text/text_face.h"
#include "ui/text/text_menu.h"

static void print_json(struct session *session, char *object)
{
    diagnostics_flush(session->diagnostics, false);
    puts(object);
    free(object);
}

static void show_json(struct session *session, bool replay)
{
    print_json(session, json_face_start(session->hunt));
    for (size_t i = 0; replay && i < session->opened.log.count; i++) {
        struct reply reply = session_do(session, session->opened.log.items[i]);
        print_json(session, json_face_reply(session->hunt, reply));
    }
    struct buffer line = {0};
    for (bool last = replay; !last && input_read_line(&line);) {
        print_json(session, json_face_answer(session, buffer_text(&line), &last));
    }
    buffer_free(&line);
}

/* `problem` is what the full screen gave: after one, the rest of the run is in text. */
static void fall_back(struct invocation *run, const char *problem)
{
    if (problem != NULL) {
        report_warning(&run->diagnostics, NOWHERE, "%s, so the game is shown in text", problem);
        invocation_flush(run);
        run->settings.face = FACE_TEXT;
    }
}

void faces_show(struct invocation *run, bool replay)
{
    invocation_flush(run);
    if (run->settings.face == FACE_SCREEN) {
        fall_back(run, screen_face_show(&run->session, &run->settings, replay));
    }
    if (run->settings.face == FACE_JSON) {
        show_json(&run->session, replay);
    } else if (run->settings.face == FACE_TEXT) {
        (replay ? text_face_replay : text_face_play)(&run->session, &run->settings);
    }
}

int faces_choose(struct invocation *run, struct menu menu)
{
    int chosen = -1;
    if (run->settings.face == FACE_SCREEN) {
        fall_back(run, screen_menu_choose(menu, &run->settings, &chosen));
    }
    if (run->settings.face == FACE_JSON) {
        json_t *entries = json_array();
        for (int i = 0; i < menu.count; i++) {
            json_line_append(entries, json_pack("{ss ss}", "title", menu.entries[i].title,
                                                "results", menu.entries[i].results));
        }
        json_line_print(json_pack("{so}", "menu", entries));
    }
    return run->settings.face == FACE_TEXT ? text_menu_choose(menu) : chosen;
}
