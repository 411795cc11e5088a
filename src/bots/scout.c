/* The scout. It takes a sure route if it knows one, and otherwise the best plan that is safe, or
 * failing that the least risky. */
#include "bots/scout.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "engine/known.h"
#include "engine/player.h"
#include "knowledge/danger.h"
#include "knowledge/proof.h"
#include "search/breadth.h"
#include "search/shortest.h"
#include "search/trial.h"

/* With the treasure in sight, an exact search of the known ground finds the roundabout routes that
 * the planner misses. That is costly, so it has limits. A puzzle gets a larger budget, since
 * `simulate` plays a drawn one only once, and has already spent far more on dealing any other. */
enum { MOST_CELLS = 10000, MOST_SEARCHES = 4, BUDGET = 2000, PUZZLE_BUDGET = 500000 };

struct scout {
    struct arena arena;
    const struct view *view;
    struct board board; /* the known map, with the hazards that it fears drawn in */
    struct aim aim;
    struct planner *planner;
    struct par *par; /* in a fair hunt */
    int moves_read;

    struct route route; /* what the last exact search found */
    int route_start;    /* how many moves had been made then */
    int searches;
};

struct scout *scout_create(struct knowledge *knowledge)
{
    const struct view *view = knowledge->view;
    struct scout *scout = memory_allocate(1, sizeof *scout);
    scout->view = view;
    scout->board = board_of(known_of(view).map);
    scout->aim = aim_of(&scout->arena, knowledge);
    scout->planner = planner_create(&scout->arena, &scout->board, &scout->aim);
    return scout;
}

void scout_destroy(struct scout *scout)
{
    if (scout != NULL) {
        arena_free(&scout->arena);
        par_destroy(scout->par);
        board_free(&scout->board);
        free(scout->route.steps);
        free(scout);
    }
}

void scout_begin(struct scout *scout)
{
    scout->moves_read = scout->route.length = scout->searches = 0;
    scout->aim.lands = 0;
    planner_begin(scout->planner);
    par_destroy(scout->par);
    scout->par = view_rules(scout->view)->fair ? par_create(known_of(scout->view).map) : NULL;
}

/* With nothing worth going to, it takes the step that leaves the most energy, if it survives any.
 * It keeps off the cells with these odds of a hazard. */
static struct advice last_resort(struct scout *scout, int odds)
{
    struct advice advice = {.reason = REASON_LAST_RESORT};
    int best = INT_MIN;
    danger_draw(&scout->board, scout->aim.knowledge, odds);
    for (enum direction way = 0; way <= DIRECTION_WAIT; way++) {
        struct preview preview = known_preview_on(scout->view, &scout->board, way);
        bool survives = preview.status == GAME_PLAYING;
        int rank = preview.change + (survives ? 4 * WORLD_MAX_ENERGY : 0);
        if (preview.open && rank > best) {
            best = rank;
            advice = (struct advice){way, .reason = survives ? REASON_LAST_RESORT : REASON_DOOMED};
        }
    }
    return advice.reason == REASON_DOOMED && odds > 0 ? last_resort(scout, 0) : advice;
}

/* Whether the rest of the route that was found still wins. */
static bool route_wins(struct scout *scout)
{
    struct board *board = &scout->board;
    struct player player = *view_player(scout->view);
    struct moment before = board->now;
    enum game_status status = GAME_PLAYING;
    int next = view_move_count(scout->view) - scout->route_start;
    bool unsure = false;
    while (next >= 0 && next < scout->route.length && !unsure && status == GAME_PLAYING &&
           move_is_possible(board, &player, scout->route.steps[next])) {
        status = preview_make(board, &player, scout->route.steps[next++], &unsure);
    }
    board_take_back(board, before);
    return status == GAME_WON;
}

/* Searches for a route that wins, if it can afford to. Returns true if it finds one. */
static bool find_route(struct scout *scout)
{
    const struct world *rules = view_rules(scout->view);
    const struct census *census = known_of(scout->view).census;
    if (scout->searches == MOST_SEARCHES || rules->width * rules->height > MOST_CELLS) {
        return false;
    }
    free(scout->route.steps);
    scout->route = (struct route){0};
    scout->route_start = view_move_count(scout->view);
    scout->searches++;
    struct origin origin = {&scout->board, .player = *view_player(scout->view)};
    bool blindly = census_deals_puzzles(rules) || rules->win != NULL;
    int64_t budget =
        (census->drawn && rules->fogless) || census_deals_puzzles(rules) ? PUZZLE_BUDGET : BUDGET;
    int64_t trial_budget = budget;
    if ((blindly ? search_breadth_first : search_shortest)(origin, INT_MAX, &budget,
                                                           &scout->route) == ANSWER_UNKNOWN &&
        !census->energy_only) {
        reach_by_trial(origin, &trial_budget, &scout->route);
    }
    return route_wins(scout);
}

static struct plan follow_route(const struct scout *scout)
{
    int next = view_move_count(scout->view) - scout->route_start;
    return (struct plan){INT_MAX, {scout->route.steps[next], .reason = REASON_TREASURE}};
}

static struct plan make_plan(struct scout *scout, bool may_hoard)
{
    bool fogless = view_rules(scout->view)->fogless;
    if (route_wins(scout) || (fogless && find_route(scout))) {
        return follow_route(scout);
    }
    /* The planner goes by the map as it now shows, so its things must keep still. */
    scout->board.map->has_turns = false;
    struct plan plan = planner_plan(scout->planner, may_hoard);
    scout->board.map->has_turns = known_of(scout->view).map->has_turns;
    bool in_sight = scout->aim.sighted != GRID_NOWHERE && !scout->aim.fetching;
    if (plan.score < INT_MAX && in_sight && !fogless && find_route(scout)) {
        return follow_route(scout);
    }
    return plan;
}

/* Accepts ever greater risks until there is a plan. If there never is, the score is INT_MIN. */
static struct plan plan_past_dangers(struct scout *scout)
{
    for (int odds = DANGER_LONGEST_ODDS, avoided = INT_MAX; avoided > 0; odds--) {
        int suspicions = danger_draw(&scout->board, scout->aim.knowledge, odds);
        if (suspicions < avoided) {
            struct plan plan = make_plan(scout, suspicions == 0);
            if (plan.score > INT_MIN) {
                plan.advice.reason = odds < DANGER_LONGEST_ODDS ? REASON_RISK : plan.advice.reason;
                return plan;
            }
        }
        avoided = suspicions;
    }
    return (struct plan){.score = INT_MIN};
}

struct advice scout_advise_fairly(const struct par *par, unsigned sites,
                                  const struct player *player)
{
    struct advice advice = {.reason = REASON_SURE};
    if (par_need(par, sites, player->cell, &advice.target) > player->energy) {
        advice = (struct advice){.reason = REASON_HOPE,
                                 .target = par_cheapest(par, sites, player->cell, false)};
    }
    advice.direction = ways_first_step(&par->targets[advice.target].ways, player->cell);
    return advice;
}

struct advice scout_advise(struct scout *scout)
{
    const struct player *player = view_player(scout->view);
    if (scout->par != NULL) {
        knowledge_update(scout->aim.knowledge);
        unsigned sites = knowledge_sites(scout->aim.knowledge, scout->par);
        struct advice advice = scout_advise_fairly(scout->par, sites, player);
        bool in_reach = par_walk(scout->par, advice.target, player->cell) < player->energy;
        return in_reach ? advice : last_resort(scout, 0);
    }
    if (view_rules(scout->view)->logic) {
        struct proof proof;
        knowledge_update(scout->aim.knowledge);
        proof_find(&proof, scout->aim.knowledge, NULL);
        if (proof.finding != FINDING_NONE) {
            return (struct advice){proof.direction, .reason = REASON_PROVED};
        }
    }
    while (scout->moves_read < view_move_count(scout->view)) {
        planner_tread(scout->planner, view_move(scout->view, scout->moves_read++));
    }
    aim_update(&scout->aim);
    struct plan plan = plan_past_dangers(scout);
    struct preview preview = known_preview(scout->view, plan.advice.direction);
    if (plan.score == INT_MIN || !preview.open ||
        (preview.status != GAME_PLAYING && preview.status != GAME_WON)) {
        return last_resort(scout, DANGER_LONGEST_ODDS);
    }
    if (plan.advice.reason != REASON_RISK && plan.score < INT_MAX && preview.change > 0) {
        plan.advice.reason = REASON_ENERGY; /* Wherever it leads next, that explains it best. */
    } else if (plan.advice.reason == REASON_TREASURE && scout->aim.fetching) {
        plan.advice.reason = REASON_FETCH;
    }
    return plan.advice;
}
