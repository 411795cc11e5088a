/* The editor's work: checking a world, trying one level out, and tuning it. */
#include "web/wasm/page.h"

#include "base/spelling.h"
#include "bots/simulator.h"
#include "bots/verdict.h"
#include "deal/drawn.h"
#include "engine/grid.h"
#include "knowledge/stages.h"
#include "modding/edit.h"
#include "modding/examine.h"
#include "modding/needless.h"
#include "modding/tune.h"
#include "ui/json/json_line.h"
#include "web/wasm/canvas.h"
#include "web/wasm/picture.h"
#include "web/wasm/requests.h"
#include "web/wasm/scene.h"

enum { GLANCE = 20 }; /* the first statistics come from this many times fewer games */

/* As `treasure simulate` has it by default. */
static struct simulation usual_simulation(void)
{
    return (struct simulation){.seed = 1, .threads = 1, .max_moves = BOT_USUAL_MAX_MOVES};
}

/* Statistics that are not yet `whole` get no verdict. */
static json_t *play_games(struct simulation simulation, int64_t games, bool whole)
{
    simulation.games = games;
    struct tally tally = simulator_run(&simulation);
    struct verdict_words verdict = verdict_words[verdict_of(&simulation, &tally)];
    json_t *bots = json_array();
    for (int i = 0; i < simulation.bot_count; i++) {
        json_line_append(bots, json_pack("{ss sI}", "bot", bot_names[simulation.bots[i]], "won",
                                         (json_int_t)tally.bots[i].won));
    }
    return json_pack("{s{sI so ss? ss}}", "rates", "games", (json_int_t)games, "bots", bots,
                     "verdict", whole ? verdict.name : NULL, "meaning", verdict.meaning);
}

static json_t *rate_world(struct page *page, const struct world *world)
{
    struct simulation simulation = usual_simulation();
    struct survey survey = survey_of(world, simulation.seed, SURVEY_USUAL);
    if (survey_found_no_win(survey)) {
        return json_object(); /* `check` tells of that. */
    }
    static const enum bot_kind weakest_first[] = {BOT_RANDOM, BOT_GREEDY, BOT_CASUAL, BOT_SCOUT};
    for (; simulation.bot_count < BOT_KINDS; simulation.bot_count++) {
        simulation.bots[simulation.bot_count] = weakest_first[simulation.bot_count];
    }
    simulation.world = world;
    int64_t games = simulator_usual_games(world, survey);
    page_send(page, play_games(simulation, games / GLANCE + 1, false), false);
    return play_games(simulation, games, true);
}

static json_t *describe_stages(const struct map *map)
{
    struct stages stages = stages_of(map);
    return json_pack("{sb si si si}", "won", stages.won, "count", stages.count, "insights",
                     stages.insights, "depth", stages.depth);
}

static json_t *describe_proof(struct solution solution, const struct map *map)
{
    static const char *const answers[] = {
        [ANSWER_NO] = "no", [ANSWER_YES] = "yes", [ANSWER_UNKNOWN] = "unknown"};
    return json_pack("{ss si sb so*}", "winnable", answers[solution.winnable], "moves",
                     solution.route.length, "optimal", solution.optimal, "stages",
                     map->world->logic ? describe_stages(map) : NULL);
}

/* Reports the mistakes of every level or weekday, and returns an entry for each level; which is
 * null if it has an error. */
json_t *serve_check(struct page *page)
{
    json_t *levels = json_array();
    struct buffer summary = {0};
    struct level_walk walk = {.request.world = page_text(page, "world"), .with_week = true};
    while (load_next_level(&walk, &page->diagnostics)) {
        json_t *level = json_null();
        while ((int)json_array_size(levels) < walk.done - 1) {
            json_line_append(levels, json_null());
        }
        /* A weekday is only loaded, since to deal maps for all seven would keep the typist waiting.
         */
        if (walk.loaded != NULL && walk.loaded->weekday == 0) {
            struct solution solution = examine_level(&page->diagnostics, walk.loaded, &summary);
            const struct world *world = &walk.loaded->world;
            struct map *map = world->layout != NULL ? drawn_layout(world) : NULL;
            level = json_pack("{ss so?}", "name", walk.loaded->name, "proof",
                              map != NULL ? describe_proof(solution, map) : NULL);
            map_destroy(map);
        }
        json_line_append(levels, level);
    }
    buffer_free(&summary);
    if (walk.count == 0) {
        json_array_clear(levels);
    }
    return levels;
}

/* Returns why an edit may not be kept, or "" if it may. */
json_t *serve_edit(struct page *page)
{
    static const char *const kinds[] = {[EDIT_KEYS] = "keys",
                                        [EDIT_ADD_LEVEL] = "addLevel",
                                        [EDIT_REMOVE_LEVEL] = "removeLevel",
                                        NULL};
    const json_t *given = json_object_get(page->request, "settings");
    size_t count = json_array_size(given);
    const char **settings = arena_allocate(&page->arena, count + 1, sizeof *settings);
    for (size_t i = 0; i < count; i++) {
        settings[i] = json_string_value(json_array_get(given, i));
    }
    struct edit edit = {"before/world.yaml",
                        "after/world.yaml",
                        (enum edit_kind)spelling_find(page_text(page, "kind"), kinds),
                        page_number(page, "level"),
                        settings,
                        (int)count};
    const char *objection = edit_objection(&page->arena, edit);
    return json_string(objection != NULL ? objection : "");
}

/* The level that was chosen or, if the text has lost that one since, the last. */
static struct load_request chosen_level(struct page *page)
{
    struct load_request request = page_world(page);
    request.or_last = true;
    return request;
}

/* A layout can be painted even while it is unfit for play, or it could never be mended so. */
static void send_outline(struct page *page)
{
    struct load_request request = chosen_level(page);
    request.unfinished = true;
    struct loaded_world *loaded = load_world(&request, UNHEARD);
    if (loaded == NULL) {
        return;
    }
    const struct world *world = &loaded->world;
    json_t *items = json_array();
    for (int i = 0; i < world->item_count; i++) {
        json_line_append(items, json_string(world->items[i].name));
    }
    struct map *map = world->layout != NULL ? drawn_layout(world) : NULL;
    page_send(page,
              json_pack("{s{si si sb sb sb so so} so*}", "outline", "level", loaded->level,
                        "levels", loaded->level_count, "drawn", world->layout != NULL, "puzzle",
                        census_deals_puzzles(world), "logic", world->logic, "lands",
                        describe_lands(loaded, NULL), "items", items, "canvas",
                        map != NULL ? describe_canvas(loaded, map) : NULL),
              false);
    map_destroy(map);
    loaded_world_destroy(loaded);
}

/* The author sees the map that a friend gets by going on to this level. */
static struct seed chosen_seed(struct page *page)
{
    struct seed seed = seed_parse(page_text(page, "seed"));
    int level = page->session.loaded->level;
    return level > 0 ? seed_of_level(&seed, level) : seed;
}

/* Of a level's mistakes, only those of the deal are told, since `check` tells the rest. */
static bool deal_level(struct page *page)
{
    page->session.request = chosen_level(page);
    bool loaded = session_load(&page->session);
    diagnostics_free(&page->diagnostics);
    return loaded && session_deal(&page->session, chosen_seed(page).text);
}

/* Reports what is wrong with the maps of just one level, and any error in its text. */
json_t *serve_examine(struct page *page)
{
    page->session.request = chosen_level(page);
    page->diagnostics.errors_only = true;
    if (session_load(&page->session)) {
        struct buffer summary = {0};
        page->diagnostics.errors_only = false;
        examine_level(&page->diagnostics, page->session.loaded, &summary);
        buffer_free(&summary);
    }
    return NULL;
}

/* Returns the level and its seed, if it can be played. */
json_t *serve_playable(struct page *page)
{
    struct session *session = &page->session;
    session->request = chosen_level(page);
    if (!session_load(session) || !session_deal(session, chosen_seed(page).text)) {
        return NULL;
    }
    const struct seed *seed = &session->play->record.seed;
    return json_pack("{si ss ss}", "level", session->loaded->level, "seed", seed->text, "firstSeed",
                     seed_of_level(seed, 1).text);
}

/* Sends the level's outline, and then its map. Returns the proof of a drawn map, a
 * puzzle or a hunt by logic; or else sends rough statistics of the bots, and returns the full ones.
 */
json_t *serve_trial(struct page *page)
{
    send_outline(page);
    if (!deal_level(page)) {
        return NULL;
    }
    const struct playthrough *play = page->session.play;
    const struct world *world = &play->loaded->world;
    struct picture picture = picture_of_route(play, (struct route){0});
    page_send(
        page,
        json_pack("{so so*}", "picture", describe_picture(picture), "canvas",
                  world->layout == NULL ? describe_canvas(play->loaded, play->record.map) : NULL),
        false);
    if (world->layout == NULL && !census_deals_puzzles(world) && !world->logic) {
        return rate_world(page, world);
    }
    page->solution = bot_solve(play->record.map);
    if (!world->logic) {
        picture.shortest = picture_of_route(play, page->solution.route).trail;
    }
    return json_pack("{so so}", "picture", describe_picture(picture), "proof",
                     describe_proof(page->solution, play->record.map));
}

/* The scene after some moves of the route that the trial found, of which the first are not shown
 * being made. */
json_t *serve_step(struct page *page)
{
    struct session *session = &page->session;
    struct route route = page->solution.route;
    struct reply reply = {0};
    session_again(session, 0);
    for (int i = 0; i < page_number(page, "moves") && i < route.length; i++) {
        reply = session_do(session, (enum command)route.steps[i]);
    }
    return describe_scene(page, scene_after(session->play, reply), page_number(page, "first"));
}

static json_t *describe_set(uint64_t lands)
{
    json_t *indexes = json_array();
    for (int i = 0; i < WORLD_MAX_LANDS; i++) {
        if ((lands & grid_bit(i)) != 0) {
            json_line_append(indexes, json_integer(i));
        }
    }
    return indexes;
}

json_t *serve_needless(struct page *page)
{
    if (!deal_level(page)) {
        return NULL;
    }
    struct needless needless =
        needless_on(page->session.play->record.map, page_number(page, "moves"));
    return json_pack("{ss? so so}", "ground",
                     needless.ground != NULL ? needless.ground->name : NULL, "lands",
                     describe_set(needless.lands), "unsure", describe_set(needless.unsure));
}

static bool send_progress(void *context, int64_t played)
{
    page_send(context, json_pack("{sI}", "played", (json_int_t)played), false);
    return true;
}

json_t *serve_tune(struct page *page)
{
    struct session *session = &page->session;
    session->request = chosen_level(page);
    page->diagnostics.errors_only = true; /* The editor shows the warnings. */
    if (!session_load(session)) {
        return NULL;
    }
    struct tune tune = {knobs_create(session->request, session->loaded, &page->arena, 0),
                        usual_simulation(), page_number(page, "target")};
    int bot = spelling_find(page_text(page, "bot"), bot_names);
    tune.simulation.bots[tune.simulation.bot_count++] = bot >= 0 ? (enum bot_kind)bot : BOT_SCOUT;
    tune.simulation.carry_on = send_progress;
    tune.simulation.context = page;
    knobs_add_usual(&tune.knobs);
    struct tuned tuned = tune_knobs(&tune, &page->diagnostics);
    if (tuned.games == 0) {
        return NULL;
    }
    int count = 0;
    const char **turned = knobs_turned(&tune.knobs, &count);
    json_t *settings = json_array();
    for (int i = 0; i < count; i++) {
        json_line_append(settings, json_string(turned[i]));
    }
    return json_pack("{s{si sf sb ss? so}}", "tuned", "level", session->loaded->level, "rate",
                     tuned.rate, "reached", tuned.reached, "whyNot", tuned.why_not, "settings",
                     settings);
}
