/* The scout. Each turn it spreads out from the player over the ground that it knows, cheapest way
 * first, and scores every cell worth going to: by the energy left on getting there, by the leads
 * that it would settle, and by how far it is from the goal. Then it takes one step to the best. */
#include "analysis/scout.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/endgame.h"
#include "analysis/leads.h"
#include "base/compiler.h"
#include "base/heap.h"
#include "base/memory.h"
#include "base/number.h"
#include "engine/known.h"

/* What things are worth, in points, as tuned with the simulator. Energy is counted in tolls: what
 * a costly step takes on average. The first few tolls are worth the most, which makes a reserve. */
enum {
    MOVE_COST = 10,
    RESERVE_WORTH = 4000, /* the most that a reserve is worth, */
    RESERVE_TOLLS = 3,    /* and the tolls that give half of it */
    TOLL_WORTH = 60,
    GOAL_STEP_COST = 100,
    NEIGHBOR_LEAD_WORTH = 50,
    LOOKOUT_LEAD_WORTH = 40,
    SIGNPOST_LEAD_WORTH = 20,
    MOST_SIGHT_WORTH = 3000
};

/* The search stops at the first number of cells if it has a plan, and at the second in any case. */
enum { CELLS_TO_COMPARE = 48, MOST_CELLS_TO_SEARCH = 4096 };
enum { SCORE_OFFSET = 1 << 30 };

struct spot {
    bool trodden;
    int tread_era; /* the most energy held here since new ground was last trodden */
    int tread_energy;

    int turn; /* the best way here, if found in this turn's search */
    int energy;
    int score;
    int16_t steps;
    uint8_t first_step;
    bool settled;
};

struct scout {
    const struct world *rules;

    int toll;
    int plenty; /* more energy than this is worth nothing */

    struct leads leads;
    struct endgame endgame;
    struct spot *spots;
    int era;
    int turn;
    int moves_read;
    struct heap frontier;
    struct board *known; /* these two are the view's, for this turn */
    const struct player *player;
};

struct plan {
    int score;
    struct advice advice;
};

static int average_toll(const struct scout *scout)
{
    uint64_t weights = 0;
    uint64_t losses = 0;
    for (int i = 0; i < scout->rules->land_count; i++) {
        int gain = effect_of(&scout->rules->lands[i]).gain;
        if (gain < 0) {
            weights += scout->rules->lands[i].weight + 1; /* a drawn map may have no weights */
            losses += (scout->rules->lands[i].weight + 1) * (uint64_t)-gain;
        }
    }
    return weights > 0 ? (int)(losses / weights) : 1;
}

struct scout *scout_create(const struct world *rules)
{
    struct scout *scout = memory_allocate(1, sizeof *scout);
    scout->rules = rules;
    scout->toll = average_toll(scout);
    scout->plenty = scout->toll * number_clamp(rules->width + rules->height, 20, 60);
    scout->spots = memory_allocate(grid_count_cells(scout->rules), sizeof *scout->spots);
    leads_create(&scout->leads, rules);
    return scout;
}

void scout_destroy(struct scout *scout)
{
    if (scout != NULL) {
        endgame_reset(&scout->endgame);
        leads_destroy(&scout->leads);
        free(scout->spots);
        free(scout->frontier.keys);
        free(scout);
    }
}

static void tread(struct scout *scout, struct position position, int energy)
{
    struct spot *spot = &scout->spots[grid_cell(scout->known->map, position)];
    scout->era += !spot->trodden;
    spot->trodden = true;
    spot->tread_energy =
        spot->tread_era == scout->era ? number_max(spot->tread_energy, energy) : energy;
    spot->tread_era = scout->era;
}

void scout_begin(struct scout *scout)
{
    memset(scout->spots, 0, grid_count_cells(scout->rules) * sizeof *scout->spots);
    scout->era = scout->turn = scout->moves_read = 0;
    leads_begin(&scout->leads);
    endgame_reset(&scout->endgame);
}

/* Coming back to a cell with no more energy, and nothing new learnt, is going round in circles. */
static bool is_progress(const struct scout *scout, const struct spot *spot, int energy)
{
    return spot->tread_era != scout->era || energy > spot->tread_energy;
}

static int worth_of_energy(const struct scout *scout, int energy)
{
    energy = number_min(energy, scout->plenty);
    return RESERVE_WORTH * energy / (energy + RESERVE_TOLLS * scout->toll) +
           TOLL_WORTH * energy / scout->toll;
}

static int distance_cost(const struct scout *scout, struct position position)
{
    return GOAL_STEP_COST * position_distance(position, scout->leads.goal);
}

/* The player, as this turn's best way to a cell would leave them. */
static struct player player_at(const struct scout *scout, int cell)
{
    struct player player = *scout->player;
    player.cell = cell;
    player.energy = scout->spots[cell].energy;
    return player;
}

static void consider(struct plan *plan, const struct spot *spot, int bonus, enum reason reason)
{
    if (spot->score + bonus > plan->score) {
        *plan = (struct plan){spot->score + bonus, {(enum direction)spot->first_step, reason}};
    }
}

/* A cell on the edge of the fog is worth the leads beside it. */
static void consider_fog(const struct scout *scout, int cell, struct position position,
                         struct plan *plan)
{
    const struct map *map = scout->known->map;
    int leads = 0;
    int cost = INT_MAX;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        if (map->cells[cell + map->offsets[way]] == GRID_FOG) {
            struct position next = position_step(position, way);
            leads += leads_include(&scout->leads, next);
            cost = number_min(cost, distance_cost(scout, next) + GOAL_STEP_COST);
        }
    }
    if (cost < INT_MAX) {
        consider(plan, &scout->spots[cell], NEIGHBOR_LEAD_WORTH * leads - cost,
                 scout->leads.clues_read > 0 ? REASON_BEARING : REASON_EXPLORE);
    }
}

static void consider_sight(const struct scout *scout, int cell, struct position position,
                           struct plan *plan)
{
    struct sight sight = grid_effect(scout->known->map, cell)->sight;
    int worth = sight.bearing ? SIGNPOST_LEAD_WORTH * leads_ruled_out(&scout->leads, position) : 0;
    if (sight.radius > 1) {
        worth += LOOKOUT_LEAD_WORTH * leads_within(&scout->leads, position, sight.radius);
    }
    if (worth > 0) {
        consider(plan, &scout->spots[cell],
                 number_min(worth, MOST_SIGHT_WORTH) - distance_cost(scout, position),
                 sight.bearing ? REASON_SIGNPOST : REASON_LOOKOUT);
    }
}

/* The search never turns back, so it does not see what a step out and back again would gather. */
static void consider_farming(const struct scout *scout, int cell, struct plan *plan)
{
    const struct spot *spot = &scout->spots[cell];
    struct player back = player_at(scout, cell);
    enum direction way = grid_opposite((enum direction)spot->first_step);
    if (board_can_step(scout->known, &back, way) &&
        board_try(scout->known, &back, way) == GAME_PLAYING &&
        back.energy > scout->player->energy) {
        int gain = worth_of_energy(scout, back.energy) - worth_of_energy(scout, spot->energy);
        consider(plan, spot, gain - MOVE_COST - distance_cost(scout, player_position(&back)),
                 REASON_ENERGY);
    }
}

static void appraise(const struct scout *scout, int cell, struct plan *plan)
{
    const struct spot *spot = &scout->spots[cell];
    struct position position = grid_position(scout->known->map->stride, cell);
    if (!spot->trodden && scout->leads.sighted) {
        /* Seen from far off, it may lie beyond the search's reach, with no fog between. */
        consider(plan, spot, -distance_cost(scout, position), REASON_TREASURE);
    } else if (!spot->trodden) {
        consider_fog(scout, cell, position, plan);
        consider_sight(scout, cell, position, plan);
    }
    if (grid_effect(scout->known->map, cell)->gain > 0 && spot->energy > scout->player->energy) {
        consider(plan, spot, -distance_cost(scout, position), REASON_ENERGY);
    }
    if (spot->steps == 1) {
        consider_farming(scout, cell, plan);
    }
}

/* Notes the ways one step on from a settled cell. One that wins becomes the plan, for good. */
FLATTEN static void spread(struct scout *scout, int cell, struct plan *plan)
{
    const struct spot *from = &scout->spots[cell];
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct player player = player_at(scout, cell);
        struct spot *spot = &scout->spots[cell + scout->known->map->offsets[way]];
        bool found = spot->turn == scout->turn;
        if (!board_can_step(scout->known, &player, way) || (found && spot->settled)) {
            continue;
        }
        uint8_t first_step = from->steps > 0 ? from->first_step : (uint8_t)way;
        enum game_status status = board_try(scout->known, &player, way);
        if (status == GAME_WON) {
            *plan = (struct plan){INT_MAX, {(enum direction)first_step, REASON_TREASURE}};
            return;
        }
        int score = worth_of_energy(scout, player.energy) - MOVE_COST * (from->steps + 1);
        if (status == GAME_PLAYING && is_progress(scout, spot, player.energy) &&
            (!found || score > spot->score)) {
            spot->turn = scout->turn;
            spot->energy = player.energy;
            spot->score = score;
            spot->steps = (int16_t)(from->steps + 1);
            spot->first_step = first_step;
            spot->settled = false;
            heap_push(&scout->frontier,
                      (uint64_t)(SCORE_OFFSET + score) << 32 | (uint64_t)player.cell);
        }
    }
}

static void catch_up(struct scout *scout, struct view *view)
{
    scout->known = view_known(view);
    scout->player = view_player(view);
    if (scout->era == 0) {
        tread(scout, scout->rules->start, scout->rules->energy);
    }
    while (scout->moves_read < view_move_count(view)) {
        struct move move = view_move(view, scout->moves_read++);
        if (!scout->spots[grid_cell(scout->known->map, move.position)].trodden) {
            leads_look_around(&scout->leads, view, move);
        }
        tread(scout, move.position, move.energy);
    }
    leads_update(&scout->leads, view);
}

/* With nothing worth going to, the step that leaves the most energy. */
static struct advice last_resort(struct view *view)
{
    struct advice advice = {.reason = REASON_LAST_RESORT};
    int best = INT_MIN;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct preview preview = view_preview(view, way);
        if (preview.open && preview.change > best) {
            best = preview.change;
            advice.direction = way;
        }
    }
    return advice;
}

static struct plan make_plan(struct scout *scout, struct view *view)
{
    struct spot *spot = &scout->spots[scout->player->cell];
    spot->turn = ++scout->turn;
    spot->energy = scout->player->energy;
    spot->steps = 0;
    spot->settled = true;

    struct plan plan = {.score = INT_MIN};
    scout->frontier.count = 0;
    spread(scout, scout->player->cell, &plan);
    for (int cells = 0; scout->frontier.count > 0 && plan.score < INT_MAX;) {
        bool content = plan.score > INT_MIN && !scout->leads.sighted;
        if (cells >= (content ? CELLS_TO_COMPARE : MOST_CELLS_TO_SEARCH)) {
            break;
        }
        int cell = (int)(heap_pop(&scout->frontier) & UINT32_MAX);
        spot = &scout->spots[cell];
        if (!spot->settled) {
            spot->settled = true;
            cells++;
            appraise(scout, cell, &plan);
            spread(scout, cell, &plan);
        }
    }
    return plan.score > INT_MIN ? plan : (struct plan){INT_MIN, last_resort(view)};
}

struct advice scout_advise(struct scout *scout, struct view *view)
{
    catch_up(scout, view);
    struct advice sure = {.reason = REASON_TREASURE};
    bool has_route = scout->endgame.route.length > 0;
    if (has_route && endgame_next(&scout->endgame, view, &sure.direction)) {
        return sure;
    }
    struct plan plan = make_plan(scout, view);
    if (plan.score == INT_MAX) {
        return plan.advice;
    }
    if (scout->leads.sighted && endgame_next(&scout->endgame, view, &sure.direction)) {
        return sure;
    }
    /* Wherever it leads next, a step that pays is best explained by that. */
    if (view_preview(view, plan.advice.direction).change > 0) {
        plan.advice.reason = REASON_ENERGY;
    }
    return plan.advice;
}
