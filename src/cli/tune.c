/* treasure tune: name a difficulty, and get the world. */
#include "cli/dials.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "analysis/survey.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "cli/progress.h"
#include "world/writer.h"

enum { TOLERANCE = 3 }; /* in percentage points */
enum { RELIABLE_GAMES = 2500, ENOUGH_GAMES = 6000 };

struct tune {
    struct job job;
    struct dials dials;
    double target; /* in percent */
    struct progress progress;
    int64_t played;
};

static bool read_call(struct tune *tune, struct invocation *run)
{
    struct simulation *simulation = &tune->job.simulation;
    if (!job_read(&tune->job, run)) {
        return false;
    }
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

static struct loaded_world *load_turned(const struct tune *tune)
{
    struct arena arena = {0};
    struct words turned = dials_turned(&tune->dials, &arena);
    struct loaded_world *loaded = job_load(&tune->job, turned.items, turned.count);
    diagnostics_free(&tune->job.run->diagnostics); /* a setting that is refused is passed over */
    arena_free(&arena);
    return loaded;
}

static bool show_progress(void *context, int64_t played)
{
    struct tune *tune = context;
    progress_show(&tune->progress, "Tuning: %" PRId64 " games played.", tune->played + played);
    return true;
}

static int64_t play_turned(void *context, int64_t first, int64_t count)
{
    struct tune *tune = context;
    struct loaded_world *loaded = load_turned(tune);
    struct simulation simulation = tune->job.simulation;
    int64_t won = -1;
    if (loaded != NULL &&
        (first > 0 || !survey_is_hopeless(survey_of(&loaded->world, simulation.seed)))) {
        simulation.world = &loaded->world;
        simulation.seed += (uint64_t)first;
        simulation.games = count;
        simulation.carry_on = show_progress;
        simulation.context = tune;
        won = simulator_run(&simulation).bots[0].won;
        tune->played += count;
    }
    loaded_world_destroy(loaded);
    return won;
}

/* Whether `yaml` gives just this world. It does not if --set took something away. */
static bool gives_world(const struct tune *tune, const struct buffer *yaml,
                        const struct loaded_world *loaded)
{
    struct diagnostics unheard = {0};
    struct load_request request = {.world = "tuned.yaml",
                                   .registry = tune->job.run->session.request.registry};
    struct loaded_world *again =
        load_world_bytes(&request, buffer_text(yaml), yaml->length, &unheard);
    struct buffer texts[2] = {{0}};
    writer_add(&texts[0], loaded, 0);
    if (again != NULL) {
        writer_add(&texts[1], again, 0);
    }
    bool same = strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0;
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    diagnostics_free(&unheard);
    loaded_world_destroy(again);
    return same;
}

static void print_world(const struct tune *tune, const struct loaded_world *loaded, double rate,
                        int64_t games)
{
    struct buffer yaml = {0};
    if (loaded->level == 0) {
        writer_add_changes(&yaml, loaded);
    }
    if (!gives_world(tune, &yaml, loaded)) {
        buffer_truncate(&yaml, 0);
        writer_add(&yaml, loaded, 0);
    }
    printf("# Tuned for %g%%. The %s bot wins %.1f%% of %" PRId64
           " games, on seeds that the search did not use.\n%s",
           tune->target, bot_names[tune->job.simulation.bots[0]], rate, games, buffer_text(&yaml));
    buffer_free(&yaml);
}

static void report_nearest(const struct tune *tune, double rate, int64_t games)
{
    struct invocation *run = tune->job.run;
    const struct world *world = &run->session.loaded->world;
    struct words turned = dials_turned(&tune->dials, &run->arena);
    struct buffer changes = {0};
    for (int i = 0; i < turned.count; i++) {
        buffer_format(&changes, " --set %s", turned.items[i]);
    }
    enum bot_kind bot = tune->job.simulation.bots[0];
    report_error(&run->diagnostics, NOWHERE,
                 "%g%% is out of reach: the nearest found is %.1f%%, with%s", tune->target, rate,
                 turned.count > 0 ? buffer_text(&changes) : " no change");
    bool all_or_none = bot == BOT_SCOUT && (world->fair || world->layout != NULL);
    report_help(&run->diagnostics, "%s",
                all_or_none
                    ? "the scout wins a fair world always, and a drawn one always or never: try "
                      "--bot casual"
                    : "name other keys, or wider ranges, with --vary KEY=A..B");
    if (!all_or_none && games < RELIABLE_GAMES) {
        report_help(&run->diagnostics,
                    "with so few games, chance alone can miss it: try --games %d", RELIABLE_GAMES);
    }
    buffer_free(&changes);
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
    enum exit_status status = dials_choose(&tune.dials, &tune.job);
    if (status != EXIT_DONE) {
        return status;
    }
    int64_t games = tune.job.simulation.games;
    if (games == 0) {
        games = simulator_usual_games(&run->session.loaded->world);
        games = games < ENOUGH_GAMES ? games : ENOUGH_GAMES;
    }
    tune.progress = progress_begin(0);
    tuner_run(&(struct tuning){tune.dials.knobs, tune.dials.count, tune.target / 100, games,
                               play_turned, &tune});
    double rate = 100 * fmax(0, (double)play_turned(&tune, games, games)) / (double)games;
    progress_end(&tune.progress);
    struct loaded_world *loaded = load_turned(&tune);
    bool reached = loaded != NULL && fabs(rate - tune.target) <= (double)TOLERANCE;
    if (reached) {
        print_world(&tune, loaded, rate, games);
    } else {
        report_nearest(&tune, rate, games);
    }
    loaded_world_destroy(loaded);
    return reached ? EXIT_DONE : EXIT_BAD_FILE;
}
