/* treasure simulate: how hard is a world? */
#include "cli/invocation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "base/utf8.h"
#include "cli/progress.h"
#include "cli/results.h"
#include "cli/sweep.h"

enum { MOST_THREADS = 256, MOST_MOVES = 1000000 };
static const int64_t MOST_GAMES = INT64_C(1000000000000);

struct job {
    struct call *call;
    struct simulation simulation; /* with no world yet, and no games unless the user said */
    struct seed seed;
    bool json;
};

static int count_cores(void)
{
#ifdef _SC_NPROCESSORS_ONLN
    return number_clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_THREADS);
#else
    return 1;
#endif
}

static bool read_bots(struct call *call, struct simulation *simulation)
{
    const struct words *names = &call->options.given[OPTION_BOT];
    bool chosen[BOT_KINDS] = {false};
    for (int i = 0; i < (names->count > 0 ? names->count : BOT_KINDS); i++) {
        int kind = names->count > 0
                       ? options_choose(&call->report, OPTION_BOT, names->items[i], bot_names)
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

static bool read_job(struct call *call, struct job *job)
{
    int64_t threads = count_cores();
    int64_t max_moves = BOT_USUAL_MAX_MOVES;
    const char *seed = call_seed(call);
    *job = (struct job){.call = call,
                        .seed = seed_parse(seed != NULL ? seed : "1"),
                        .json = options_get(&call->options, OPTION_JSON) != NULL};
    bool good =
        read_bots(call, &job->simulation) &&
        options_get_number(&call->options, &call->report, OPTION_GAMES, MOST_GAMES,
                           &job->simulation.games) &&
        options_get_number(&call->options, &call->report, OPTION_THREADS, MOST_THREADS, &threads) &&
        options_get_number(&call->options, &call->report, OPTION_MAX_MOVES, MOST_MOVES, &max_moves);
    job->simulation.seed = job->seed.number;
    job->simulation.threads = (int)threads;
    job->simulation.max_moves = (int)max_moves;
    return good;
}

/* Plays the games, unless the first seeds show that no winnable map can be drawn. */
static struct results play_world(const struct job *job, const struct scenario *scenario)
{
    struct simulation simulation = job->simulation;
    struct results results = {
        scenario, &job->simulation, &job->seed, survey_of(&scenario->world, simulation.seed), {0}};
    if (survey_is_hopeless(results.survey)) {
        return results;
    }
    simulation.world = &scenario->world;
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

static enum exit_status report_hopeless(struct call *call, struct place place)
{
    report_error(&call->report, place,
                 "this world is hopeless: the first three seeds all ran out of draws");
    session_advise_easier(&call->report);
    return EXIT_BAD_FILE;
}

static enum exit_status simulate_once(const struct job *job)
{
    struct call *call = job->call;
    if (!session_load(&call->session)) {
        return EXIT_BAD_FILE;
    }
    call_flush(call);
    struct results results = play_world(job, call->session.scenario);
    if (results.tally.games == 0) {
        return report_hopeless(call, scenario_place(results.scenario));
    }
    if (job->json) {
        results_print_json(&results, NULL);
    } else {
        results_print(&results, &call->output);
    }
    return EXIT_DONE;
}

/* The call's world, with one of the sweep's values laid on top. */
static struct scenario *load_value(struct call *call, const struct sweep *sweep, int index)
{
    struct scenario_request request = call->request;
    const char **changes =
        arena_allocate(&call->arena, (size_t)request.change_count + 1, sizeof *changes);
    struct buffer change = {0};
    buffer_format(&change, "%s=%s", sweep->key, sweep->values.items[index]);
    memcpy(changes, request.changes, (size_t)request.change_count * sizeof *changes);
    changes[request.change_count++] = buffer_text(&change);
    request.changes = changes;
    report_free(&call->report); /* each value would repeat the world's warnings */
    struct scenario *scenario = scenario_load(&request, &call->report);
    buffer_free(&change);
    return scenario;
}

/* Tries every value before any is played, so that a bad one wastes no time. */
static bool check_values(struct call *call, const struct sweep *sweep, int *width)
{
    *width = utf8_text_width(sweep->key);
    for (int i = 0; i < sweep->values.count; i++) {
        struct scenario *scenario = load_value(call, sweep, i);
        if (scenario == NULL) {
            report_help(&call->report, "this was on trying %s=%s, from --sweep", sweep->key,
                        sweep->values.items[i]);
            return false;
        }
        scenario_destroy(scenario);
        *width = number_max(*width, utf8_text_width(sweep->values.items[i]));
    }
    call_flush(call);
    return true;
}

static enum exit_status simulate_sweep(const struct job *job, const struct sweep *sweep)
{
    struct call *call = job->call;
    int width = 0;
    bool played = false;
    if (!check_values(call, sweep, &width)) {
        return EXIT_BAD_FILE;
    }
    if (!job->json) {
        results_print_heading(&job->simulation, sweep->key, width);
    }
    for (int i = 0; i < sweep->values.count && !progress_was_interrupted() && fflush(stdout) == 0;
         i++) {
        struct scenario *scenario = load_value(call, sweep, i);
        if (scenario == NULL) {
            return EXIT_BAD_FILE;
        }
        struct results results = play_world(job, scenario);
        played |= results.tally.games > 0;
        if (job->json) {
            results_print_json(&results, sweep->values.items[i]);
        } else {
            results_print_row(&results, &call->output, sweep->values.items[i], width);
        }
        scenario_destroy(scenario);
    }
    report_free(&call->report);
    return played || ferror(stdout) ? EXIT_DONE : report_hopeless(call, (struct place){0});
}

enum exit_status run_simulate(struct call *call)
{
    struct job job;
    struct sweep sweep;
    const char *swept = options_get(&call->options, OPTION_SWEEP);
    if (!read_job(call, &job) ||
        (swept != NULL && !sweep_parse(&sweep, swept, &call->arena, &call->report))) {
        return EXIT_WRONG_CALL;
    }
    call_flush(call);
    return swept != NULL ? simulate_sweep(&job, &sweep) : simulate_once(&job);
}
