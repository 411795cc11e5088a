/* treasure simulate: how hard is a world? */
#include "cli/invocation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "base/utf8.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cli/results.h"

enum { MOST_THREADS = 256, MOST_MOVES = 1000000 };
static const int64_t MOST_GAMES = INT64_C(1000000000000);

struct job {
    struct invocation *run;
    struct simulation simulation; /* with no world yet, and no games unless the user said */
    struct seed seed;
    bool json;
};

static bool read_bots(struct invocation *run, struct simulation *simulation)
{
    const struct words *names = &run->options.given[OPTION_BOT];
    bool chosen[BOT_KINDS] = {false};
    for (int i = 0; i < (names->count > 0 ? names->count : BOT_KINDS); i++) {
        int kind = names->count > 0
                       ? options_choose(&run->diagnostics, OPTION_BOT, names->items[i], bot_names)
                       : i;
        if (kind < 0) {
            return false;
        }
        if (!chosen[kind]) {
            simulation->bots[simulation->bot_count++] = (enum bot_kind)kind;
        }
        chosen[kind] = true;
    }
    return true;
}

static bool read_job(struct invocation *run, struct job *job)
{
    int64_t threads = number_clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_THREADS);
    int64_t max_moves = BOT_USUAL_MAX_MOVES;
    const char *seed = invocation_seed(run);
    *job = (struct job){.run = run,
                        .seed = seed_parse(seed != NULL ? seed : "1"),
                        .json = options_get(&run->options, OPTION_JSON) != NULL};
    bool good = read_bots(run, &job->simulation) &&
                options_get_number(&run->options, &run->diagnostics, OPTION_GAMES, MOST_GAMES,
                                   &job->simulation.games) &&
                options_get_number(&run->options, &run->diagnostics, OPTION_THREADS, MOST_THREADS,
                                   &threads) &&
                options_get_number(&run->options, &run->diagnostics, OPTION_MAX_MOVES, MOST_MOVES,
                                   &max_moves);
    job->simulation.seed = job->seed.number;
    job->simulation.threads = (int)threads;
    job->simulation.max_moves = (int)max_moves;
    return good;
}

/* Plays the games, unless the first seeds show that no winnable map can be drawn. */
static struct results play_world(struct job *job, const struct loaded_world *loaded)
{
    struct simulation simulation = job->simulation;
    struct results results = {
        loaded, &job->simulation, &job->seed, survey_of(&loaded->world, simulation.seed), {0}};
    simulation.world = job->simulation.world = &loaded->world;
    if (survey_is_hopeless(results.survey)) {
        return results;
    }
    simulation.games =
        simulation.games > 0 ? simulation.games : simulator_usual_games(simulation.world);
    struct progress progress = progress_begin(simulation.games);
    simulation.carry_on = progress_update;
    simulation.context = &progress;
    results.tally = simulator_run(&simulation);
    progress_end(&progress);
    if (results.tally.games < simulation.games) {
        fprintf(stderr, "Stopped after %" PRId64 " of %" PRId64 " games.\n", results.tally.games,
                simulation.games);
    }
    return results;
}

static enum exit_status report_hopeless(struct invocation *run, struct location location)
{
    report_error(&run->diagnostics, location,
                 "this world is hopeless: the first three seeds all ran out of draws");
    session_advise_easier(&run->diagnostics,
                          run->session.loaded != NULL ? &run->session.loaded->world : NULL);
    return EXIT_BAD_FILE;
}

static enum exit_status simulate_once(struct job *job)
{
    struct invocation *run = job->run;
    if (!session_load(&run->session)) {
        return EXIT_BAD_FILE;
    }
    invocation_flush(run);
    struct results results = play_world(job, run->session.loaded);
    if (results.tally.games == 0) {
        return report_hopeless(run, location_of_world(results.loaded));
    }
    if (job->json) {
        results_print_json(&results, NULL);
    } else {
        results_print(&results, &run->output);
    }
    return EXIT_DONE;
}

/* The call's world, with one of the sweep's values laid on top. */
static struct loaded_world *load_value(struct invocation *run, const struct sweep *sweep, int index)
{
    struct load_request request = run->session.request;
    const char **overrides =
        arena_allocate(&run->arena, (size_t)request.override_count + 1, sizeof *overrides);
    struct buffer override = {0};
    buffer_format(&override, "%s=%s", sweep->key, sweep->values.items[index]);
    memcpy(overrides, request.overrides, (size_t)request.override_count * sizeof *overrides);
    overrides[request.override_count++] = buffer_text(&override);
    request.overrides = overrides;
    diagnostics_free(&run->diagnostics); /* each value would repeat the world's warnings */
    struct loaded_world *loaded = load_world(&request, &run->diagnostics);
    buffer_free(&override);
    return loaded;
}

/* Tries every value before any is played, so that a bad one wastes no time. */
static bool check_values(struct invocation *run, const struct sweep *sweep, int *width)
{
    *width = utf8_text_width(sweep->key);
    for (int i = 0; i < sweep->values.count; i++) {
        struct loaded_world *loaded = load_value(run, sweep, i);
        if (loaded == NULL) {
            report_help(&run->diagnostics, "this was on trying %s=%s, from --sweep", sweep->key,
                        sweep->values.items[i]);
            return false;
        }
        loaded_world_destroy(loaded);
        *width = number_max(*width, utf8_text_width(sweep->values.items[i]));
    }
    invocation_flush(run);
    return true;
}

static enum exit_status simulate_sweep(struct job *job, const struct sweep *sweep)
{
    struct invocation *run = job->run;
    int width = 0;
    bool played = false;
    if (!check_values(run, sweep, &width)) {
        return EXIT_BAD_FILE;
    }
    if (!job->json) {
        results_print_heading(&job->simulation, sweep->key, width);
    }
    for (int i = 0; i < sweep->values.count && !progress_was_interrupted() && fflush(stdout) == 0;
         i++) {
        struct loaded_world *loaded = load_value(run, sweep, i);
        if (loaded == NULL) {
            return EXIT_BAD_FILE;
        }
        struct results results = play_world(job, loaded);
        played |= results.tally.games > 0;
        if (job->json) {
            results_print_json(&results, sweep->values.items[i]);
        } else {
            results_print_row(&results, &run->output, sweep->values.items[i], width);
        }
        loaded_world_destroy(loaded);
    }
    diagnostics_free(&run->diagnostics);
    return played || ferror(stdout) ? EXIT_DONE : report_hopeless(run, NOWHERE);
}

enum exit_status run_simulate(struct invocation *run)
{
    struct job job;
    struct sweep sweep;
    const char *swept = options_get(&run->options, OPTION_SWEEP);
    if (!read_job(run, &job) ||
        (swept != NULL && !sweep_parse(&sweep, swept, &run->arena, &run->diagnostics))) {
        return EXIT_WRONG_CALL;
    }
    invocation_flush(run);
    return swept != NULL ? simulate_sweep(&job, &sweep) : simulate_once(&job);
}
