/* The scout. It takes a sure route if it knows one, and otherwise the best plan that is safe, or
 * failing that the least risky. */
#include "bots/scout.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bots/endgame.h"
#include "bots/perils.h"
#include "bots/plan.h"
#include "engine/random.h"

struct scout {
    struct view *view;
    struct leads leads;
    struct planner *planner;
    struct endgame endgame;
    struct perils perils;
    struct par *par; /* in a fair hunt */
    int moves_read;
    int odds;     /* those that the last plan had to accept, */
    int64_t news; /* and how much was known then */
};

struct scout *scout_create(struct view *view)
{
    struct scout *scout = memory_allocate(1, sizeof *scout);
    scout->view = view;
    whereabouts_create(&scout->leads.where, view);
    scout->planner = planner_create(view, &scout->leads);
    return scout;
}

void scout_destroy(struct scout *scout)
{
    if (scout != NULL) {
        endgame_reset(&scout->endgame);
        whereabouts_free(&scout->leads.where);
        planner_destroy(scout->planner);
        par_destroy(scout->par);
        free(scout->perils.items);
        free(scout);
    }
}

void scout_begin(struct scout *scout)
{
    scout->moves_read = 0;
    scout->news = 0;
    scout->leads.where.lands = 0;
    planner_begin(scout->planner);
    par_destroy(scout->par);
    scout->par =
        view_rules(scout->view)->fair ? par_create(view_known(scout->view)->board.map) : NULL;
    endgame_reset(&scout->endgame);
}

/* With nothing worth going to, the step that leaves the most energy, and one that lives if any. */
static struct advice last_resort(struct view *view)
{
    struct advice advice = {.reason = REASON_LAST_RESORT};
    int best = INT_MIN;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct preview preview = view_preview(view, way);
        int rank = preview.change + (preview.status == GAME_PLAYING ? 4 * WORLD_MAX_ENERGY : 0);
        if (preview.open && rank > best) {
            best = rank;
            advice = (struct advice){
                way, .reason = preview.status == GAME_PLAYING ? REASON_LAST_RESORT : REASON_DOOMED};
        }
    }
    return advice;
}

static struct plan make_plan(struct scout *scout)
{
    struct plan sure = {INT_MAX, {.reason = REASON_TREASURE}};
    enum direction *step = &sure.advice.direction;
    bool puzzle = view_rules(scout->view)->fogless;
    if (endgame_follow(&scout->endgame, scout->view, step) ||
        (puzzle && endgame_search(&scout->endgame, scout->view, step))) {
        return sure;
    }
    struct plan plan =
        planner_plan(scout->planner, scout->perils.count == 0, scout->news + scout->odds);
    bool in_sight = scout->leads.sighted != GRID_NOWHERE && !scout->leads.fetching;
    return plan.score < INT_MAX && in_sight && !puzzle &&
                   endgame_search(&scout->endgame, scout->view, step)
               ? sure
               : plan;
}

/* Accepts ever shorter odds until there is a plan. Returns false if there never is. */
static bool plan_past_perils(struct scout *scout, struct plan *plan)
{
    struct known *known = view_known(scout->view);
    for (size_t tried = SIZE_MAX; tried > 0; scout->odds--) {
        perils_draw(&scout->perils, known, scout->odds);
        struct plan made =
            scout->perils.count < tried ? make_plan(scout) : (struct plan){.score = INT_MIN};
        perils_rub_out(&scout->perils, known);
        if (made.score > INT_MIN) {
            *plan = made;
            return true;
        }
        tried = scout->perils.count;
    }
    scout->odds = PERILS_LONGEST_ODDS;
    return false;
}

struct advice scout_advise_fairly(const struct par *par, unsigned sites,
                                  const struct player *player)
{
    struct advice advice = {.reason = REASON_SURE};
    if (par_need(par, sites, player->cell, &advice.target) > player->energy) {
        advice = (struct advice){.reason = REASON_HOPE,
                                 .target = par_cheapest(par, sites, player->cell, false)};
    }
    advice.direction = par_step(par, advice.target, player->cell);
    return advice;
}

struct advice scout_advise(struct scout *scout)
{
    struct view *view = scout->view;
    struct known *known = view_known(view);
    if (scout->par != NULL) {
        whereabouts_update(&scout->leads.where);
        const struct player *player = view_player(view);
        struct advice advice = scout_advise_fairly(
            scout->par, whereabouts_sites(&scout->leads.where, scout->par), player);
        return par_walk(scout->par, advice.target, player->cell) < player->energy
                   ? advice
                   : last_resort(view);
    }
    while (scout->moves_read < view_move_count(view)) {
        planner_tread(scout->planner, view_move(view, scout->moves_read++));
    }
    leads_update(&scout->leads, view_player(view));

    /* A risk that had to be taken still has to be, until something is learnt. */
    perils_draw(&scout->perils, known, PERILS_LONGEST_ODDS);
    perils_rub_out(&scout->perils, known);
    int64_t news =
        (int64_t)(random_mix(random_mix(scout->leads.where.lands + (uint64_t)known->seen_count) +
                             ((uint64_t)known->clue_count << 32) + scout->perils.count) >>
                  2);
    scout->odds = news == scout->news ? scout->odds : PERILS_LONGEST_ODDS;
    scout->news = news;
    struct plan plan = {0};
    if (!plan_past_perils(scout, &plan)) {
        perils_draw(&scout->perils, known, PERILS_LONGEST_ODDS);
        plan.advice = last_resort(view);
        perils_rub_out(&scout->perils, known);
        return plan.advice.reason == REASON_DOOMED ? last_resort(view) : plan.advice;
    }
    if (scout->odds < PERILS_LONGEST_ODDS) {
        plan.advice.reason = REASON_RISK;
    } else if (plan.score < INT_MAX && view_preview(view, plan.advice.direction).change > 0) {
        plan.advice.reason = REASON_ENERGY; /* wherever it leads next, that explains it best */
    }
    return plan.advice;
}
