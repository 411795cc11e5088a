/* The steps that several subcommands share. */
#include "cli/call.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "files/shell.h"

enum exit_status call_prepare(struct call *call)
{
    const struct options *options = &call->options;
    struct settings *settings = &call->settings;
    struct scenario_request *request = &call->request;
    int color = -1;
    if (!options_get_choice(options, &call->report, OPTION_COLOR, when_names, &color) ||
        !options_get_size(options, &call->report, &request->width, &request->height)) {
        return EXIT_WRONG_CALL;
    }
    settings_load(settings, (struct reading){&call->arena, &call->report},
                  options_get(options, OPTION_CONFIG));
    settings->color = color >= 0 ? (enum when)color : settings->color;
    call->output = terminal_detect(STDOUT_FILENO, settings->color);

    request->world = options_get(options, OPTION_WORLD);
    if (request->world == NULL) {
        request->world = settings->world;
        request->mention = settings->world_place;
    }
    request->changes = options->given[OPTION_SET].items;
    request->change_count = options->given[OPTION_SET].count;
    return call->report.errors > 0 ? EXIT_BAD_FILE : EXIT_DONE;
}

void call_flush(struct call *call)
{
    report_flush(&call->report, terminal_wants_color(STDERR_FILENO, call->settings.color));
}

void call_finish(struct call *call)
{
    call_flush(call);
    hunt_destroy(call->hunt);
    scenario_destroy(call->scenario);
    arena_free(&call->arena);
}

static bool pick_seed(struct call *call, struct seed *seed)
{
    const char *given = options_get(&call->options, OPTION_SEED);
    if (given != NULL) {
        *seed = seed_parse(given);
    } else if (options_get(&call->options, OPTION_DAILY) != NULL) {
        *seed = seed_daily();
    } else if (!seed_random(seed)) {
        report_error(&call->report, (struct place){0}, "the system gives no random seed: %s",
                     strerror(errno));
        report_help(&call->report, "pick one with --seed");
        return false;
    }
    return true;
}

bool call_deal(struct call *call)
{
    struct seed seed;
    call->scenario = scenario_load(&call->request, &call->report);
    if (call->scenario == NULL || !pick_seed(call, &seed)) {
        return false;
    }
    struct map *map = hunt_deal(call->scenario, &seed, &call->report);
    call->hunt = hunt_create(call->scenario, &seed, map);
    map_destroy(map);
    call_flush(call);
    return true;
}

const char *call_command_for(struct call *call, const struct seed *seed)
{
    const struct scenario_request *request = &call->request;
    struct buffer command = {0};
    shell_add_word(&command, call->program);
    buffer_add(&command, " --world ");
    shell_add_word(&command, call->scenario->origin);
    for (int i = 0; i < request->change_count; i++) {
        buffer_add(&command, " --set ");
        shell_add_word(&command, request->changes[i]);
    }
    if (request->width > 0) {
        buffer_format(&command, " --size %dx%d", request->width, request->height);
    }
    buffer_add(&command, " --seed ");
    shell_add_word(&command, seed->text);
    return arena_adopt(&call->arena, buffer_release(&command));
}
