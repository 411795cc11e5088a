/* The steps that several subcommands share. */
#include "cli/invocation.h"

#include <string.h>
#include <unistd.h>

#include "saves/history.h"
#include "ui/json/json_face.h"
#include "ui/screen/screen_face.h"
#include "ui/text/text_face.h"

enum exit_status call_prepare(struct call *call)
{
    const struct options *options = &call->options;
    struct settings *settings = &call->settings;
    struct scenario_request *request = &call->request;
    int color = -1;
    int face = -1;
    if (!options_get_choice(options, &call->report, OPTION_COLOR, when_names, &color) ||
        !options_get_choice(options, &call->report, OPTION_UI, face_names, &face) ||
        !options_get_size(options, &call->report, &request->width, &request->height)) {
        return EXIT_WRONG_CALL;
    }
    settings_load(settings, (struct reading){&call->arena, &call->report},
                  options_get(options, OPTION_CONFIG));
    settings->color = color >= 0 ? (enum when)color : settings->color;
    settings->face = face >= 0 ? (enum face)face : settings->face;
    call->output = terminal_detect(STDOUT_FILENO, settings->color);

    request->world = options_get(options, OPTION_WORLD);
    if (request->world == NULL) {
        request->world = settings->world;
        request->mention = settings->world_place;
    }
    request->changes = options->given[OPTION_SET].items;
    request->change_count = options->given[OPTION_SET].count;
    call->session.report = &call->report;
    call->session.request = request;
    return call->report.errors > 0 ? EXIT_BAD_FILE : EXIT_DONE;
}

void call_flush(struct call *call)
{
    report_flush(&call->report, terminal_wants_color(STDERR_FILENO, call->settings.color));
}

void call_finish(struct call *call)
{
    call_flush(call);
    session_end(&call->session);
    arena_free(&call->arena);
}

const char *call_seed(struct call *call)
{
    if (options_get(&call->options, OPTION_DAILY) == NULL) {
        return options_get(&call->options, OPTION_SEED);
    }
    struct seed daily = seed_daily();
    return arena_copy(&call->arena, daily.text, strlen(daily.text));
}

bool call_deal(struct call *call)
{
    bool dealt = session_load(&call->session) && session_deal(&call->session, call_seed(call));
    call_flush(call);
    return dealt;
}

const char *call_saved_game(struct call *call, bool unfinished)
{
    if (call->options.operands.count > 0) {
        return call->options.operands.items[0];
    }
    const char *path = history_latest(&call->arena, &call->report, unfinished);
    if (path == NULL && call->report.errors == 0) {
        report_error(&call->report, (struct place){0}, "there is no %s game",
                     unfinished ? "unfinished" : "saved");
        report_help(&call->report, "start one with 'treasure', or name a saved game's file");
    }
    return path;
}

bool call_is_on_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool call_try_screen(struct call *call,
                     const char *(*face)(struct session *, const struct settings *))
{
    if (call->settings.face != FACE_SCREEN) {
        return false;
    }
    const char *problem = face(&call->session, &call->settings);
    if (problem != NULL) {
        report_warning(&call->report, (struct place){0}, "%s, so the game is shown in text",
                       problem);
        call_flush(call);
    }
    return problem == NULL;
}

void call_play(struct call *call)
{
    call_flush(call);
    if (call->settings.face == FACE_JSON) {
        json_face_play(&call->session);
    } else if (!call_try_screen(call, screen_face_play)) {
        text_face_play(&call->session, &call->settings);
    }
}
