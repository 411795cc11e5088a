/* The editor's work: trying a world out, and tuning it. */
#include "web/wasm/page.h"

#include "analysis/simulator.h"
#include "base/number.h"
#include "modding/modding.h"
#include "source/spelling.h"

enum { GLANCE = 20 }; /* the first figures come from this many times fewer games */

/* As `treasure simulate` has it by default. */
static struct simulation usual_simulation(void)
{
    return (struct simulation){.seed = 1, .threads = 1, .max_moves = BOT_USUAL_MAX_MOVES};
}

static json_t *play_games(struct simulation simulation, int64_t games)
{
    simulation.games = games;
    struct tally tally = simulator_run(&simulation);
    struct verdict_words verdict = verdict_words[verdict_of(&simulation, &tally)];
    json_t *bots = json_array();
    for (int i = 0; i < simulation.bot_count; i++) {
        json_line_append(bots, json_pack("{ss sI}", "bot", bot_names[simulation.bots[i]], "won",
                                         (json_int_t)tally.bots[i].won));
    }
    return json_pack("{s{sI so ss ss}}", "rates", "games", (json_int_t)games, "bots", bots,
                     "verdict", verdict.name, "meaning", verdict.meaning);
}

static json_t *rate_world(struct page *page, const struct world *world)
{
    struct simulation simulation = usual_simulation();
    struct survey survey = survey_of(world, simulation.seed, false);
    if (survey_is_hopeless(survey)) {
        struct verdict_words verdict = verdict_words[VERDICT_HOPELESS];
        return json_pack("{s{si s[] ss ss}}", "rates", "games", 0, "bots", "verdict", verdict.name,
                         "meaning", verdict.meaning);
    }
    static const enum bot_kind weakest_first[] = {BOT_RANDOM, BOT_GREEDY, BOT_CASUAL, BOT_SCOUT};
    for (; simulation.bot_count < BOT_KINDS; simulation.bot_count++) {
        simulation.bots[simulation.bot_count] = weakest_first[simulation.bot_count];
    }
    simulation.world = world;
    int64_t games = simulator_usual_games(world, survey);
    page_send_early(page, play_games(simulation, games / GLANCE + 1));
    return play_games(simulation, games);
}

/* Sends the mistakes, then a map, then rough figures; and returns the full ones. */
json_t *serve_trial(struct page *page)
{
    struct session *session = &page->session;
    struct buffer summary = {0};
    session->request = page_world(page);
    int levels = examine_world(session->request, &page->diagnostics, &summary);
    buffer_free(&summary);
    if (levels < 0) {
        return NULL;
    }
    session->request.level = number_min(session->request.level, levels);
    page_send_early(page, json_pack("{si}", "levels", levels));
    bool loaded = session_load(session);
    diagnostics_free(&page->diagnostics); /* the warnings have been sent */
    if (!loaded || !session_deal(session, page_text(page, "seed"))) {
        return NULL;
    }
    struct picture picture = picture_of_route(session->hunt, (struct route){0});
    page_send_early(page, json_pack("{so}", "picture", describe_picture(picture)));
    return rate_world(page, &session->loaded->world);
}

static bool send_progress(void *context, int64_t played)
{
    page_send_early(context, json_pack("{sI}", "played", (json_int_t)played));
    return true;
}

json_t *serve_tune(struct page *page)
{
    struct session *session = &page->session;
    session->request = page_world(page);
    if (!session_load(session)) {
        return NULL;
    }
    diagnostics_free(&page->diagnostics); /* the editor shows the warnings */
    struct tune tune = {dials_create(session->request, session->loaded, &page->arena, 0),
                        usual_simulation(), page_number(page, "target"), .whole = true};
    int bot = spelling_find(page_text(page, "bot"), bot_names);
    tune.simulation.bots[tune.simulation.bot_count++] = bot >= 0 ? (enum bot_kind)bot : BOT_SCOUT;
    tune.simulation.carry_on = send_progress;
    tune.simulation.context = page;
    dials_add_usual(&tune.dials);
    const char *yaml = tune_world(&tune, &page->diagnostics);
    return yaml != NULL ? json_pack("{ss ss}", "yaml", yaml, "flags", dials_flags(&tune.dials))
                        : NULL;
}
