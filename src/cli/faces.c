/* The choice of face. */
#include "cli/invocation.h"

#include "ui/faces.h"
#include "ui/json/json_line.h"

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
        json_face_show(&run->session, replay);
    } else if (run->settings.face == FACE_TEXT) {
        text_face_show(&run->session, &run->settings, replay);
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
