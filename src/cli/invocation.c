/* The steps that several subcommands share. */
#include "cli/invocation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numeral.h"
#include "base/path.h"
#include "cli/meter.h"
#include "load/draft/keys.h"
#include "play/scene/scene.h"
#include "saves/games.h"

enum exit_status invocation_prepare(struct invocation *run)
{
    const struct options *options = &run->options;
    struct settings *settings = &run->settings;
    struct load_request *request = &run->session.request;
    int color = -1;
    int front_end = -1;
    int map = -1;
    int64_t level = 0;
    if (!options_get_choice(options, OPTION_COLOR, when_names, &color) ||
        !options_get_choice(options, OPTION_UI, front_end_names, &front_end) ||
        !options_get_choice(options, OPTION_MAP, map_names, &map) ||
        !options_get_number(options, OPTION_LEVEL, KEY_MAX_LEVELS, &level) ||
        !options_get_size(options, &request->width, &request->height)) {
        return EXIT_WRONG_CALL;
    }
    settings_load(settings, (struct parse_context){&run->arena, .diagnostics = &run->diagnostics},
                  options_get(options, OPTION_CONFIG));
    settings->color = color >= 0 ? (enum when)color : settings->color;
    settings->front_end = front_end >= 0 ? (enum front_end)front_end : settings->front_end;
    settings->map = map >= 0 ? (enum when)map : settings->map;
    run->session.ui_flags = arena_format(&run->arena, "%s%s%s%s", front_end >= 0 ? " --ui " : "",
                                         front_end >= 0 ? front_end_names[front_end] : "",
                                         map >= 0 ? " --map " : "", map >= 0 ? map_names[map] : "");
    run->output = terminal_detect(STDOUT_FILENO, settings->color);

    request->world = options_get(options, OPTION_WORLD);
    if (request->world == NULL) {
        request->world = settings->world;
        request->mention = settings->world_location;
    }
    request->level = (int)level;
    request->overrides = options->given[OPTION_SET].items;
    request->override_count = options->given[OPTION_SET].count;
    run->session.diagnostics = &run->diagnostics;
    run->session.watch = meter_watch_deal;
    return run->diagnostics.errors > 0 ? EXIT_BAD_FILE : EXIT_DONE;
}

void invocation_flush(struct invocation *run)
{
    diagnostics_flush(&run->diagnostics, terminal_wants_color(STDERR_FILENO, run->settings.color));
}

void invocation_finish(struct invocation *run)
{
    invocation_flush(run);
    session_end(&run->session);
    arena_free(&run->arena);
}

const char *invocation_seed(struct invocation *run)
{
    if (options_get(&run->options, OPTION_DAILY) == NULL) {
        return options_get(&run->options, OPTION_SEED);
    }
    struct seed daily = seed_daily();
    return arena_copy(&run->arena, daily.text, strlen(daily.text));
}

bool invocation_deal(struct invocation *run)
{
    bool dealt = session_load(&run->session) && session_deal(&run->session, invocation_seed(run));
    invocation_flush(run);
    return dealt;
}

void invocation_print_title(const struct invocation *run)
{
    struct scene scene = scene_opening(run->session.play);
    printf("%s%s\n", scene_words(&scene, PART_TITLE), scene_words(&scene, PART_LEVEL));
}

static const char *numbered_game(struct invocation *run, uint64_t number)
{
    struct games games = games_load(run->session.request.registry, &run->arena, &run->diagnostics);
    if (number >= 1 && number <= games.count) {
        return games.items[number - 1].about.path;
    }
    report_error(&run->diagnostics, NOWHERE,
                 "there is no game %" PRIu64 ", and no file of that name", number);
    report_help(&run->diagnostics, "'treasure history' lists the games by number");
    return NULL;
}

const char *invocation_saved_game(struct invocation *run, bool unfinished)
{
    if (run->options.operands.count > 0) {
        const char *named = run->options.operands.items[0];
        uint64_t number = 0;
        return !path_exists(named) && numeral_parse_digits(named, &number)
                   ? numbered_game(run, number)
                   : named;
    }
    const struct saved_game *game =
        games_latest(games_load(run->session.request.registry, &run->arena, &run->diagnostics),
                     unfinished ? LATEST_UNFINISHED : LATEST_GAME);
    if (game == NULL && run->diagnostics.errors == 0) {
        report_error(&run->diagnostics, NOWHERE, "there is no %s game",
                     unfinished ? "unfinished" : "saved");
        report_help(&run->diagnostics, "start one with 'treasure', or name a saved game's file");
    }
    return game != NULL ? game->about.path : NULL;
}
