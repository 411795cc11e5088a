/* treasure tune: adjust a world's numbers until a bot wins as often as is asked. */
#include "cli/simulation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numeral.h"
#include "base/utf8.h"
#include "cli/meter.h"
#include "cli/subcommands.h"
#include "cli/sweep.h"
#include "modding/tune.h"

static bool read_call(struct tune *tune, struct invocation *run)
{
    struct job job;
    if (!job_read(&job, run)) {
        return false;
    }
    struct simulation *simulation = &tune->simulation;
    *simulation = job.simulation;
    if (run->options.given[OPTION_BOT].count == 0) {
        simulation->bots[0] = BOT_SCOUT;
        simulation->bot_count = 1;
    }
    const char *given = options_get(&run->options, OPTION_TARGET);
    struct excerpt number = utf8_excerpt(given != NULL ? given : "");
    char *sign = strchr(number.text, '%');
    if (sign != NULL && sign[1] == '\0') {
        *sign = '\0';
    }
    int64_t millionths = -1;
    bool good = numeral_parse(number.text, &millionths) == NUMERAL_OK;
    tune->target = (double)millionths / (double)NUMERAL_ONE;
    if (!good || tune->target < 0 || tune->target > 100 || simulation->bot_count > 1) {
        report_error(&run->diagnostics, NOWHERE,
                     "'tune' takes one bot, and a --target from 0 to 100");
        report_help(&run->diagnostics, "for three wins in four: --target 75");
        return false;
    }
    return true;
}

static enum exit_status choose_knobs(struct knobs *knobs, struct invocation *run)
{
    const struct words *named = &run->options.given[OPTION_VARY];
    *knobs = knobs_create(run->session.request, run->session.loaded, &run->arena, named->count);
    if (named->count == 0) {
        knobs_add_usual(knobs);
    }
    for (int i = 0; i < named->count; i++) {
        const char *key = NULL;
        int64_t ends[2] = {0};
        if (!sweep_parse_ends(&key, ends, named->items[i], &run->arena, &run->diagnostics)) {
            return EXIT_WRONG_CALL;
        }
        if (!knobs_add_named(knobs, key, ends, &run->diagnostics)) {
            return EXIT_BAD_FILE;
        }
    }
    return EXIT_DONE;
}

static bool show_progress(void *context, int64_t played)
{
    meter_show(context, "Tuning: %" PRId64 " games played.", played);
    return true;
}

enum exit_status run_tune(struct invocation *run)
{
    struct tune tune = {0};
    if (!read_call(&tune, run)) {
        return EXIT_WRONG_CALL;
    }
    if (!session_load(&run->session)) {
        return EXIT_BAD_FILE;
    }
    invocation_flush(run);
    enum exit_status status = choose_knobs(&tune.knobs, run);
    if (status != EXIT_DONE) {
        return status;
    }
    struct meter meter = meter_begin(0);
    tune.simulation.carry_on = show_progress;
    tune.simulation.context = &meter;
    const char *yaml = tune_world(&tune, &run->diagnostics);
    meter_end(&meter);
    fputs(yaml != NULL ? yaml : "", stdout);
    return yaml != NULL ? EXIT_DONE : EXIT_BAD_FILE;
}
