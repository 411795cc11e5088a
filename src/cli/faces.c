/* Showing a session in the face that the user chose. */
#include "cli/invocation.h"

#include <stdlib.h>

#include "ui/input.h"
#include "ui/json/json_face.h"
#include "ui/screen/screen_face.h"
#include "ui/text/text_face.h"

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

void faces_show(struct invocation *run, bool replay)
{
    enum face face = run->settings.face;
    invocation_flush(run);
    const char *problem =
        face == FACE_SCREEN ? screen_face_show(&run->session, &run->settings, replay) : NULL;
    if (problem != NULL) {
        report_warning(&run->diagnostics, NOWHERE, "%s, so the game is shown in text", problem);
        invocation_flush(run);
    }
    if (face == FACE_JSON) {
        show_json(&run->session, replay);
    } else if (face == FACE_TEXT || problem != NULL) {
        (replay ? text_face_replay : text_face_play)(&run->session, &run->settings);
    }
}
