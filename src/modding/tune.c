/* Tuning a world. */
#include "modding/tune.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "analysis/survey.h"
#include "world/writer.h"

enum { TOLERANCE = 3 }; /* in percentage points */
enum { RELIABLE_GAMES = 2500, ENOUGH_GAMES = 6000 };

struct search {
    const struct tune *tune;
    int64_t played;
};

static bool tell_progress(void *context, int64_t played)
{
    const struct search *search = context;
    const struct simulation *asked = &search->tune->simulation;
    asked->carry_on(asked->context, search->played + played);
    return true;
}

static int64_t play_turned(void *context, int64_t first, int64_t count)
{
    struct search *search = context;
    struct loaded_world *loaded = dials_load(&search->tune->dials);
    struct simulation simulation = search->tune->simulation;
    int64_t won = -1;
    if (loaded != NULL &&
        (first > 0 || !survey_is_hopeless(survey_of(&loaded->world, simulation.seed)))) {
        simulation.world = &loaded->world;
        simulation.seed += (uint64_t)first;
        simulation.games = count;
        simulation.carry_on = tell_progress;
        simulation.context = search;
        won = simulator_run(&simulation).bots[0].won;
        search->played += count;
        tell_progress(search, 0);
    }
    loaded_world_destroy(loaded);
    return won;
}

/* Whether `yaml` gives just this world. It does not if --set took something away. */
static bool gives_world(const struct tune *tune, const struct buffer *yaml,
                        const struct loaded_world *loaded)
{
    struct diagnostics unheard = {0};
    struct load_request request = {.world = "tuned.yaml", .registry = tune->dials.request.registry};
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

static void add_world(const struct tune *tune, const struct loaded_world *loaded,
                      struct buffer *yaml)
{
    struct buffer changes = {0};
    if (loaded->level == 0 && !tune->whole) {
        writer_add_changes(&changes, loaded);
    }
    if (gives_world(tune, &changes, loaded)) {
        buffer_add(yaml, buffer_text(&changes));
    } else {
        writer_add(yaml, loaded, 0);
    }
    buffer_free(&changes);
}

static void report_nearest(const struct tune *tune, double rate, int64_t games,
                           struct diagnostics *diagnostics)
{
    const struct world *world = &tune->dials.loaded->world;
    struct buffer flags = {0};
    dials_add_flags(&tune->dials, &flags);
    report_error(diagnostics, NOWHERE, "%g%% is out of reach: the nearest found is %.1f%%, with%s",
                 tune->target, rate, flags.length > 0 ? buffer_text(&flags) : " no change");
    buffer_free(&flags);
    if (tune->simulation.bots[0] == BOT_SCOUT && (world->fair || world->layout != NULL)) {
        report_help(diagnostics, "the scout wins a fair world always, and a drawn one always or "
                                 "never: try --bot casual");
        return;
    }
    report_help(diagnostics, "name other keys, or wider ranges, with --vary KEY=A..B");
    if (games < RELIABLE_GAMES) {
        report_help(diagnostics, "with so few games, chance alone can miss it: try --games %d",
                    RELIABLE_GAMES);
    }
}

bool tune_world(const struct tune *tune, struct buffer *yaml, struct diagnostics *diagnostics)
{
    struct search search = {tune, 0};
    int64_t games = tune->simulation.games;
    if (games == 0) {
        games = simulator_usual_games(&tune->dials.loaded->world);
        games = games < ENOUGH_GAMES ? games : ENOUGH_GAMES;
    }
    tuner_run(&(struct tuning){tune->dials.knobs, tune->dials.count, tune->target / 100, games,
                               play_turned, &search});
    double rate = 100 * fmax(0, (double)play_turned(&search, games, games)) / (double)games;
    struct loaded_world *loaded = dials_load(&tune->dials);
    bool reached = loaded != NULL && fabs(rate - tune->target) <= (double)TOLERANCE;
    if (reached) {
        buffer_format(yaml,
                      "# Tuned for %g%%. The %s bot wins %.1f%% of %" PRId64
                      " games, on seeds that the search did not use.\n",
                      tune->target, bot_names[tune->simulation.bots[0]], rate, games);
        add_world(tune, loaded, yaml);
    } else {
        report_nearest(tune, rate, games, diagnostics);
    }
    loaded_world_destroy(loaded);
    return reached;
}
