/* treasure simulate: measure how hard a world is, by having bots play it many times. */
#include "cli/simulation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/meter.h"
#include "cli/results.h"
#include "cli/subcommands.h"
#include "load/world/deal_report.h"

/* Plays the games, unless the first seeds show that no winnable map can be drawn. */
static struct results play_world(struct job *job, const struct loaded_world *loaded)
{
    struct simulation simulation = job->simulation;
    struct results results = {loaded, &job->simulation, &job->seed,
                              .survey = survey_of(&loaded->world, simulation.seed, SURVEY_USUAL)};
    simulation.world = job->simulation.world = &loaded->world;
    if (survey_found_no_win(results.survey)) {
        return results;
    }
    if (simulation.games == 0) {
        simulation.games = simulator_usual_games(simulation.world, results.survey);
    }
    results.asked = simulation.games;
    struct meter meter = meter_begin(simulation.games);
    simulation.carry_on = meter_update;
    simulation.context = &meter;
    results.tally = simulator_run(&simulation);
    meter_end(&meter);
    if (results.tally.games < simulation.games) {
        fprintf(stderr, "Stopped after %" PRId64 " of %" PRId64 " games.\n", results.tally.games,
                simulation.games);
    }
    return results;
}

static void report_no_win(struct diagnostics *diagnostics, const struct results *results)
{
    bool proved = survey_is_hopeless(results->survey);
    report_error(diagnostics, location_of_world(results->loaded), "%s the first %d seeds",
                 proved ? "this world is hopeless: there is no map to play for any of"
                        : "no win was found in dealing",
                 results->survey.maps);
    deal_advise(diagnostics, results->loaded, proved);
}

static enum exit_status simulate_once(struct job *job)
{
    struct invocation *run = job->run;
    if (!session_load(&run->session)) {
        return EXIT_BAD_FILE;
    }
    invocation_flush(run);
    struct results results = play_world(job, run->session.loaded);
    if (survey_found_no_win(results.survey)) {
        report_no_win(&run->diagnostics, &results);
        return EXIT_BAD_FILE;
    }
    if (results.tally.games == 0) {
        return EXIT_DONE; /* It was interrupted. */
    }
    if (job->json) {
        results_print_json(&results, NULL, 0);
    } else {
        results_print(&results, &run->output);
    }
    return EXIT_DONE;
}

/* The world of the combination at hand. Returns NULL after telling why it is refused. */
static struct loaded_world *load_row(const struct job *job, const struct sweep *sweeps, int count)
{
    struct arena arena = {0};
    const char **changes = arena_allocate(&arena, (size_t)count, sizeof *changes);
    const char *all = "";
    for (int i = 0; i < count; i++) {
        changes[i] =
            arena_format(&arena, "%s=%s", sweeps[i].key, sweeps[i].values.items[sweeps[i].at]);
        all = arena_format(&arena, "%s%s%s", all, i > 0 ? " and " : "", changes[i]);
    }
    diagnostics_free(&job->run->diagnostics);
    struct loaded_world *loaded =
        load_world_changed(job->run->session.request, changes, count, &job->run->diagnostics);
    if (loaded == NULL) {
        report_help(&job->run->diagnostics, "this was on trying %s, from --sweep", all);
    }
    arena_free(&arena);
    return loaded;
}

/* Whether the world takes any combination. If not, the first's diagnostics stand for them all. */
static bool any_row_loads(const struct job *job, struct sweep *sweeps, int count)
{
    bool any = false;
    do {
        struct loaded_world *loaded = any ? NULL : load_row(job, sweeps, count);
        any |= loaded != NULL;
        loaded_world_destroy(loaded);
    } while (sweep_advance(sweeps, count));
    if (!any) {
        load_row(job, sweeps, count);
    }
    invocation_flush(job->run);
    return any;
}

static enum exit_status simulate_sweeps(struct job *job, struct sweep *sweeps, int count)
{
    struct invocation *run = job->run;
    bool played = false;
    bool refused = false;
    if (!any_row_loads(job, sweeps, count)) {
        return EXIT_BAD_FILE;
    }
    if (!job->json) {
        results_print_heading(&job->simulation, sweeps, count);
    }
    for (bool more = true; more && !meter_was_interrupted() && fflush(stdout) == 0;
         more = sweep_advance(sweeps, count)) {
        struct loaded_world *loaded = load_row(job, sweeps, count);
        if (loaded == NULL) {
            invocation_flush(run);
            refused = true;
            continue;
        }
        struct results results = play_world(job, loaded);
        played |= !survey_found_no_win(results.survey);
        bool cut_short = results.tally.games == 0 && meter_was_interrupted();
        if (!cut_short && job->json) {
            results_print_json(&results, sweeps, count);
        } else if (!cut_short) {
            results_print_row(&results, &run->output, sweeps, count);
        }
        loaded_world_destroy(loaded);
    }
    diagnostics_free(&run->diagnostics); /* each row would repeat the world's warnings */
    if (!played && !ferror(stdout)) {
        report_error(&run->diagnostics, NOWHERE, "no win was found with any of these values");
        report_help(&run->diagnostics, "for advice on one, give it with --set in place of --sweep");
        return EXIT_BAD_FILE;
    }
    return refused ? EXIT_BAD_FILE : EXIT_DONE;
}

static bool read_sweeps(struct invocation *run, struct sweep *sweeps)
{
    const struct words *given = &run->options.given[OPTION_SWEEP];
    for (int i = 0; i < given->count; i++) {
        if (!sweep_parse(&sweeps[i], given->items[i], &run->arena, &run->diagnostics)) {
            return false;
        }
        for (int j = 0; j < i; j++) {
            if (strcmp(sweeps[i].key, sweeps[j].key) == 0) {
                report_error(&run->diagnostics, NOWHERE, "'%s' is swept twice", sweeps[i].key);
                report_help(&run->diagnostics, "give all its values in one --sweep");
                return false;
            }
        }
    }
    return true;
}

enum exit_status run_simulate(struct invocation *run)
{
    struct job job;
    int count = run->options.given[OPTION_SWEEP].count;
    struct sweep *sweeps = arena_allocate(&run->arena, (size_t)count + 1, sizeof *sweeps);
    if (!job_read(&job, run) || !read_sweeps(run, sweeps)) {
        return EXIT_WRONG_CALL;
    }
    invocation_flush(run);
    return count > 0 ? simulate_sweeps(&job, sweeps, count) : simulate_once(&job);
}
