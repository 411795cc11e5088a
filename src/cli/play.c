/* treasure play, resume and replay: a game, in the face that the user chose. */
#include "cli/invocation.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "saves/history.h"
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

static void show(struct invocation *run, bool replay)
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

/* Whether a person is playing: neither input nor output is a pipe or a file. */
static bool is_on_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static bool may_save_to(struct diagnostics *diagnostics, const char *path)
{
    struct stat status;
    if (path == NULL || lstat(path, &status) != 0) {
        return true;
    }
    report_error(diagnostics, LOCATION_OF_PATH(path),
                 "this file exists, and --save does not overwrite");
    report_help(diagnostics,
                "choose another name; to go on with a saved game, use 'treasure resume'");
    return false;
}

/* A person who names no level gets the first that they have not won, or else the first of all. */
static bool load_level_to_play(struct invocation *run)
{
    struct session *session = &run->session;
    if (!session_load(session)) {
        return false;
    }
    if (session->request.level > 0 || session->loaded->level_count < 2 || !session->autosaves) {
        return true;
    }
    struct diagnostics ignored = {0};
    struct history history = history_load(session->request.registry, &run->arena, &ignored);
    struct load_request request = session->request;
    bool won = true;
    for (request.level = 1; won && request.level <= session->loaded->level_count; request.level++) {
        struct loaded_world *level = load_world(&request, &ignored);
        won = level != NULL && history_standing(&history, level).ever_won;
        session->request.level = won ? 1 : request.level;
        loaded_world_destroy(level);
    }
    diagnostics_free(&ignored);
    diagnostics_free(&run->diagnostics);
    loaded_world_destroy(session->loaded);
    return session_load(session);
}

enum exit_status run_play(struct invocation *run)
{
    struct session *session = &run->session;
    session->save_path = options_get(&run->options, OPTION_SAVE);
    session->autosaves = is_on_terminal();
    if (!may_save_to(&run->diagnostics, session->save_path) || !load_level_to_play(run) ||
        !session_deal(session, invocation_seed(run))) {
        return EXIT_BAD_FILE;
    }
    if (session->autosaves) {
        session->unfinished = history_recent_unfinished(run->session.request.registry, &run->arena);
    }
    show(run, false);
    return EXIT_DONE;
}

enum exit_status run_resume(struct invocation *run)
{
    bool again = options_get(&run->options, OPTION_AGAIN) != NULL;
    const char *path = invocation_saved_game(run, !again);
    if (path == NULL ||
        !(again ? session_review(&run->session, path) : session_resume(&run->session, path))) {
        return EXIT_BAD_FILE;
    }
    run->session.autosaves = is_on_terminal();
    if (again) {
        session_again(&run->session);
    }
    show(run, false);
    return EXIT_DONE;
}

enum exit_status run_replay(struct invocation *run)
{
    const char *path = invocation_saved_game(run, false);
    if (path == NULL || !session_review(&run->session, path)) {
        return EXIT_BAD_FILE;
    }
    show(run, true);
    return EXIT_DONE;
}
