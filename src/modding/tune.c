/* Tuning a world. */
#include "modding/tune.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "bots/verdict.h"
#include "load/world/writer.h"

enum { TOLERANCE = 3 };      /* in percentage points */
enum { MOST_DOUBLINGS = 2 }; /* of the games, where a miss may be mere chance */

enum { PLAINLY_OFF = 10 }; /* in points too: such a miss needs no long check */

enum { ROUGH_GAMES = 100, RELIABLE_GAMES = 2500, ENOUGH_GAMES = 6000 };

/* A setting may take the work of so many draws for each map, or else three times the world's own.
 */
enum { MOST_DRAWS = 100, EFFORT_OF_A_DRAW = 200 };

/* A search gives up once its settings together have taken so many times that. */
enum { SETTINGS_AT_THE_LIMIT = 19 };

struct search {
    const struct tune *tune;
    int64_t played;
    struct loaded_world *loaded; /* as the knobs were last taken up, or NULL */
    double work;                 /* in dealing one map of each setting so far */
    double most_work;            /* in dealing one map */
};

static bool tell_progress(void *context, int64_t played)
{
    const struct search *search = context;
    const struct simulation *asked = &search->tune->simulation;
    asked->carry_on(asked->context, search->played + played);
    return true;
}

static double work_per_map(struct survey survey)
{
    return ((double)survey.draws + (double)survey.effort / EFFORT_OF_A_DRAW) / survey.maps;
}

/* A world whose draws nearly all fail is passed over. It is slow to try, and its maps look nothing
 * like its weights. */
static bool prepare(void *context)
{
    struct search *search = context;
    loaded_world_destroy(search->loaded);
    search->loaded = knobs_load(&search->tune->knobs);
    if (search->loaded == NULL) {
        return false;
    }
    struct survey survey =
        survey_of(&search->loaded->world, search->tune->simulation.seed, SURVEY_BRIEF);
    /* No game is played on a setting that is passed over, so it counts only up to the limit. */
    search->work += fmin(work_per_map(survey), search->most_work);
    return !survey_found_no_win(survey) && work_per_map(survey) <= search->most_work;
}

static bool prepare_within_budget(void *context)
{
    const struct search *search = context;
    return search->work < SETTINGS_AT_THE_LIMIT * search->most_work && prepare(context);
}

static int64_t play(void *context, int64_t first, int64_t count)
{
    struct search *search = context;
    struct simulation simulation = search->tune->simulation;
    simulation.world = &search->loaded->world;
    simulation.seed += (uint64_t)first;
    simulation.games = count;
    simulation.carry_on = tell_progress;
    simulation.context = search;
    int64_t won = simulator_run(&simulation).bots[0].won;
    search->played += count;
    tell_progress(search, 0);
    return won;
}

static const char *whole_world(const struct tune *tune, const struct loaded_world *loaded)
{
    struct buffer yaml = {0};
    writer_add(&yaml, loaded, 0);
    return arena_keep(tune->knobs.arena, &yaml);
}

/* A world that extends the user's is written, if that gives just the tuned world. It does not if
 * --set took something away. */
static const char *write_world(const struct tune *tune, const struct loaded_world *loaded)
{
    struct buffer yaml = {0};
    struct load_request request = {.world = "tuned.yaml", .registry = tune->knobs.request.registry};
    if (loaded->level == 0) {
        writer_add_changes(&yaml, loaded);
    }
    const char *changes = arena_keep(tune->knobs.arena, &yaml);
    const char *whole = whole_world(tune, loaded);
    struct loaded_world *again = load_world_bytes(&request, changes, strlen(changes), UNHEARD);
    bool same = again != NULL && strcmp(whole, whole_world(tune, again)) == 0;
    loaded_world_destroy(again);
    return same ? changes : whole;
}

static void report_nearest(const struct tune *tune, struct tuned tuned,
                           struct diagnostics *diagnostics)
{
    int count = 0;
    const char **turned = knobs_turned(&tune->knobs, &count);
    const char *flags = count > 0 ? "" : " no change";
    for (int i = 0; i < count; i++) {
        flags = arena_format(tune->knobs.arena, "%s --set %s", flags, turned[i]);
    }
    report_error(diagnostics, NOWHERE, "%g%% was not reached: the nearest found is %.1f%%, with%s",
                 tune->target, tuned.rate, flags);
    if (tuned.why_not != NULL) {
        report_help(diagnostics, "%s: try --bot casual", tuned.why_not);
        return;
    }
    report_help(diagnostics, "name other keys, or wider ranges, with --vary KEY=A..B");
    if (tuned.games < RELIABLE_GAMES && fabs(tuned.rate - tune->target) <= PLAINLY_OFF) {
        report_help(diagnostics, "with so few games, chance alone can miss it: try --games %d",
                    RELIABLE_GAMES);
    }
}

/* Plays the knobs as they stand, from a seed that the search has not come to. */
static struct tuned check(struct search *search, int64_t first, int64_t games)
{
    int64_t won = prepare(search) ? play(search, first, games) : -1;
    double rate = 100 * fmax(0, (double)won) / (double)games;
    bool reached = won >= 0 && fabs(rate - search->tune->target) <= (double)TOLERANCE;
    return (struct tuned){games, rate, .reached = reached};
}

static struct tuned search_with(struct search *search, int64_t games)
{
    const struct tune *tune = search->tune;
    search->work = 0;
    double error =
        tuner_run(&(struct tuning){tune->knobs.items, tune->knobs.count, tune->target / 100, games,
                                   prepare_within_budget, play, search});
    /* A figure that is only for the refusal may be rough. */
    bool rough = 100 * fabs(error) > PLAINLY_OFF && games > ROUGH_GAMES;
    return check(search, games, rough ? ROUGH_GAMES : games);
}

static bool missed_by_chance(const struct tune *tune, struct tuned tuned)
{
    struct interval interval =
        verdict_interval(llround(tuned.rate * (double)tuned.games / 100), tuned.games);
    return !tuned.reached && tuned.games > ROUGH_GAMES &&
           fabs(tuned.rate - tune->target) <=
               (double)TOLERANCE + 100 * (interval.high - interval.low);
}

struct tuned tune_knobs(const struct tune *tune, struct diagnostics *diagnostics)
{
    const struct world *world = &tune->knobs.loaded->world;
    int64_t games = tune->simulation.games;
    if (world->logic) {
        report_error(diagnostics,
                     draft_later(tune->knobs.loaded->draft->values, KEY_WINNABLE, KEY_INSIGHTS),
                     "a hunt by logic can always be won, so it has no win rate to tune");
        report_help(diagnostics,
                    "raise map.insights for a harder hunt, or lower it for an easier one");
        return (struct tuned){0};
    }
    if (tune->knobs.count == 0) {
        report_error(
            diagnostics, draft_later(tune->knobs.loaded->draft->values, KEY_SHORTEST, KEY_TWISTS),
            "a dealt puzzle is as hard as it asks its route to be, and has no win rate to tune");
        report_help(diagnostics,
                    "raise this number for a harder puzzle, or lower it for an easier one");
        return (struct tuned){0};
    }
    struct survey survey = survey_of(world, tune->simulation.seed, SURVEY_USUAL);
    struct search search = {tune, .most_work = fmax(MOST_DRAWS, 3 * work_per_map(survey))};
    if (games == 0) {
        games = simulator_usual_games(world, survey);
        games = games < ENOUGH_GAMES ? games : ENOUGH_GAMES;
    }
    struct tuned tuned = search_with(&search, games);
    for (int i = 0;
         i < MOST_DOUBLINGS && tune->simulation.games == 0 && missed_by_chance(tune, tuned); i++) {
        /* It may be the check that was unlucky, and to check again is cheaper than to search. */
        games = 2 * tuned.games;
        tuned = check(&search, games, games);
        if (!tuned.reached) {
            tuned = search_with(&search, games);
        }
    }
    loaded_world_destroy(search.loaded);
    if (tune->simulation.bots[0] == BOT_SCOUT &&
        (world->fair || world->layout != NULL || census_deals_puzzles(world))) {
        tuned.why_not =
            "the scout wins a fair world or a dealt puzzle always, and a drawn one always or "
            "never";
    }
    return tuned;
}

const char *tune_world(const struct tune *tune, struct diagnostics *diagnostics)
{
    struct tuned tuned = tune_knobs(tune, diagnostics);
    if (!tuned.reached) {
        if (tuned.games > 0) {
            report_nearest(tune, tuned, diagnostics);
        }
        return NULL;
    }
    struct loaded_world *loaded = knobs_load(&tune->knobs);
    const char *yaml = arena_format(tune->knobs.arena,
                                    "# Tuned for %g%%. The %s bot wins %.1f%% of %" PRId64
                                    " games, on seeds that the search did not use.\n%s",
                                    tune->target, bot_names[tune->simulation.bots[0]], tuned.rate,
                                    tuned.games, write_world(tune, loaded));
    loaded_world_destroy(loaded);
    return yaml;
}
