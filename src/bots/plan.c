/* The scout spreads out from the player, cheapest way first, and scores every cell worth
 * going to: by what is left on getting there, by the leads that it would settle, and by how far it
 * is from the goal. It keeps to the best until it learns something. */
#include "bots/plan.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "base/heap.h"
#include "base/memory.h"
#include "base/number.h"
#include "bots/worth.h"

/* What things are worth, in the points of worth.h, as tuned with the simulator. */
enum {
    MOVE_COST = 10,
    GOAL_STEP_COST = 100,
    NEIGHBOR_LEAD_WORTH = 50,
    LOOKOUT_LEAD_WORTH = 60,
    SIGNPOST_LEAD_WORTH = 20,
    MOST_SIGHT_WORTH = 3000,
    DETOUR_WORTH = 200, /* the most that going on from a cell is hoped to add */
    SIGHTED_WORTH = 5000,
};

/* The search stops at the first number of cells if it has a plan, and at the second in any case. */
enum { CELLS_TO_COMPARE = 48, MOST_CELLS_TO_SEARCH = 4096 };
enum { SCORE_OFFSET = 1 << 30 };

struct spot {
    int tread_era; /* the most wealth held here since new ground was last trodden; era 0 is never */
    int tread_wealth;

    int turn; /* the best way here, if found in this turn's search */
    int energy;
    int score;
    int from; /* the cell before, */
    int16_t steps;
    uint8_t step; /* and the step from it */
    bool settled : 1;
    bool unsure : 1; /* the way may go on into the unknown */
};

struct choice {
    int score;
    const struct spot *spot;
    enum reason reason;
};

struct planner {
    const struct world *rules;
    struct board *known;
    const struct player *player;
    const struct leads *leads;
    struct worth worth;

    struct spot *spots;
    int *items; /* for each spot, what its best way leaves of each item */
    int era;
    int forgiven; /* the last era that was begun for want of a plan */
    int turn;
    bool sated;
    struct heap frontier;
    struct spot last; /* the end of a way that wins */

    struct choice choice; /* the latest, which stands while it is followed and nothing is learnt */
    int64_t news;
    int taken; /* of its steps */
};

struct planner *planner_create(struct view *view, const struct leads *leads)
{
    const struct world *rules = view_rules(view);
    struct planner *planner = memory_allocate(1, sizeof *planner);
    *planner = (struct planner){rules, &view_known(view)->board, view_player(view), .leads = leads};
    worth_create(&planner->worth, planner->known->map, rules);
    planner->spots = memory_allocate(grid_count_cells(rules), sizeof *planner->spots);
    planner->items =
        memory_allocate(grid_count_cells(rules) * (size_t)rules->item_count, sizeof(int));
    return planner;
}

void planner_destroy(struct planner *planner)
{
    worth_free(&planner->worth);
    free(planner->spots);
    free(planner->items);
    free(planner->frontier.keys);
    free(planner);
}

static void tread(struct planner *planner, int cell, int wealth)
{
    struct spot *spot = &planner->spots[cell];
    planner->era += spot->tread_era == 0;
    spot->tread_wealth =
        spot->tread_era == planner->era ? number_max(spot->tread_wealth, wealth) : wealth;
    spot->tread_era = planner->era;
}

void planner_tread(struct planner *planner, struct move move)
{
    tread(planner, grid_cell(planner->known->map, move.position),
          worth_as_energy(&planner->worth, move.energy, move.items));
}

void planner_begin(struct planner *planner)
{
    struct player player = player_new(planner->rules);
    memset(planner->spots, 0, grid_count_cells(planner->rules) * sizeof *planner->spots);
    planner->era = planner->forgiven = planner->turn = 0;
    planner->choice.spot = NULL;
    tread(planner, player.cell, worth_as_energy(&planner->worth, player.energy, player.items));
}

/* Coming back to a cell no richer, and with nothing new learnt, is going round in circles. */
static bool is_progress(const struct planner *planner, const struct player *player)
{
    const struct spot *spot = &planner->spots[player->cell];
    return spot->tread_era != planner->era ||
           worth_as_energy(&planner->worth, player->energy, player->items) > spot->tread_wealth;
}

static int distance_cost(const struct planner *planner, struct position position)
{
    return GOAL_STEP_COST * position_distance(position, planner->leads->goal);
}

/* The player, as this turn's best way to a cell would leave them. */
static struct player player_at(const struct planner *planner, int cell)
{
    struct player player = *planner->player;
    player.cell = cell;
    player.energy = planner->spots[cell].energy;
    for (int i = 0; i < planner->rules->item_count; i++) {
        player.items[i] = planner->items[cell * planner->rules->item_count + i];
    }
    return player;
}

static void note_way(struct planner *planner, const struct player *player)
{
    planner->spots[player->cell].turn = planner->turn;
    planner->spots[player->cell].energy = player->energy;
    for (int i = 0; i < planner->rules->item_count; i++) {
        planner->items[player->cell * planner->rules->item_count + i] = player->items[i];
    }
}

static void consider(struct choice *choice, const struct spot *spot, int bonus, enum reason reason)
{
    if (spot->score + bonus > choice->score) {
        *choice = (struct choice){spot->score + bonus, spot, reason};
    }
}

static enum reason reason_to_search(const struct planner *planner)
{
    return planner->leads->where.clues_read > 0 ? REASON_BEARING : REASON_EXPLORE;
}

/* A hazard that is only feared, and that standing beside it might clear. */
static bool is_suspect(const struct planner *planner, int cell)
{
    const struct map *map = planner->known->map;
    return map->has_secrets && map->cells[cell] < GRID_EDGE &&
           grid_land(map, cell)->looks_like != NULL &&
           planner->leads->where.known->cleared[cell] != UINT64_MAX;
}

/* A cell on the edge of the fog is worth the leads beside it, and one in disguise is a lead too. */
static void consider_fog(const struct planner *planner, int cell, struct position position,
                         struct choice *choice)
{
    const struct map *map = planner->known->map;
    const struct whereabouts *where = &planner->leads->where;
    int leads = DIRECTION_COUNT * whereabouts_include(where, cell);
    int cost = leads > 0 ? distance_cost(planner, position) + GOAL_STEP_COST : INT_MAX;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        int next = cell + map->offsets[way];
        if (map->cells[next] == GRID_FOG || is_suspect(planner, next)) {
            leads += map->cells[next] == GRID_FOG && where->fits[next];
            cost = number_min(cost, distance_cost(planner, position_step(position, way)) +
                                        GOAL_STEP_COST);
        }
    }
    if (cost < INT_MAX) {
        consider(choice, &planner->spots[cell], NEIGHBOR_LEAD_WORTH * leads - cost,
                 reason_to_search(planner));
    }
}

static void consider_sight(const struct planner *planner, int cell, struct position position,
                           struct choice *choice)
{
    struct sight sight = grid_effect(planner->known->map, cell)->sight;
    bool tells = (sight.bearing || sight.distance) && !planner->leads->fetching;
    int worth = tells ? SIGNPOST_LEAD_WORTH * leads_ruled_out(planner->leads, position, sight) : 0;
    if (sight.radius > 1) {
        worth += LOOKOUT_LEAD_WORTH * leads_within(planner->leads, position, sight.radius);
    }
    if (worth > 0) {
        consider(choice, &planner->spots[cell],
                 number_min(worth, MOST_SIGHT_WORTH) - distance_cost(planner, position),
                 tells ? REASON_SIGNPOST : REASON_LOOKOUT);
    }
}

/* The search never turns back, so it does not see what a step out and back again would gather. */
static void consider_farming(const struct planner *planner, int cell, struct choice *choice)
{
    const struct spot *spot = &planner->spots[cell];
    const struct player *now = planner->player;
    struct player back = player_at(planner, cell);
    int worth = worth_of(&planner->worth, planner->player, &back);
    enum direction way = grid_opposite((enum direction)spot->step);
    if (board_can_step(planner->known, &back, way) &&
        board_try(planner->known, &back, way) == GAME_PLAYING && back.cell == now->cell &&
        is_progress(planner, &back)) {
        int gain = worth_of(&planner->worth, planner->player, &back) - worth;
        consider(choice, spot, gain - MOVE_COST - distance_cost(planner, player_position(now)),
                 back.energy > now->energy ? REASON_ENERGY : REASON_FETCH);
    }
}

static bool has_found(const struct planner *planner, int cell)
{
    const struct land *land = grid_land(planner->known->map, cell);
    bool found = false;
    for (int i = 0; i < planner->rules->item_count; i++) {
        int held = number_min(planner->items[cell * planner->rules->item_count + i],
                              planner->worth.enough[i]);
        found |= land->gives[i] > 0 && held > planner->player->items[i];
    }
    return found;
}

static void appraise(const struct planner *planner, int cell, struct position position,
                     struct choice *choice)
{
    const struct spot *spot = &planner->spots[cell];
    const struct leads *leads = planner->leads;
    if (spot->unsure && (spot->tread_era == 0 || planner->known->map->has_needs)) {
        consider(choice, spot, -distance_cost(planner, position) - GOAL_STEP_COST,
                 reason_to_search(planner));
        return;
    }
    if (spot->tread_era == 0 && leads->sighted != GRID_NOWHERE &&
        (!planner->known->map->has_needs ||
         planner->known->map->cell_count > MOST_CELLS_TO_SEARCH)) {
        /* Seen from far off, it may lie beyond the search's reach, with no fog between. */
        consider(choice, spot, -distance_cost(planner, position),
                 leads->fetching ? REASON_FETCH : REASON_TREASURE);
    } else if (spot->tread_era == 0) {
        consider_fog(planner, cell, position, choice);
        consider_sight(planner, cell, position, choice);
    }
    if (has_found(planner, cell)) {
        consider(choice, spot,
                 cell == leads->sighted ? SIGHTED_WORTH : -distance_cost(planner, position),
                 REASON_FETCH);
    }
    if (planner->sated) {
        return;
    }
    if (grid_effect(planner->known->map, cell)->gain > 0 &&
        spot->energy > planner->player->energy) {
        consider(choice, spot, -distance_cost(planner, position), REASON_ENERGY);
    }
    if (spot->steps == 1) {
        consider_farming(planner, cell, choice);
    }
}

static bool is_settled(const struct planner *planner, int cell)
{
    return planner->spots[cell].turn == planner->turn && planner->spots[cell].settled;
}

/* Notes the ways one move on from a settled cell. One that wins becomes the plan, for good. */
FLATTEN static void spread(struct planner *planner, int cell, struct choice *choice)
{
    struct board *known = planner->known;
    const struct spot *from = &planner->spots[cell];
    const struct player before = player_at(planner, cell);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        int next = cell + known->map->offsets[way];
        if (!board_can_step(known, &before, way) ||
            (is_settled(planner, next) && !grid_effect(known->map, next)->carries)) {
            continue;
        }
        struct player player = before;
        known->unsure = false;
        enum game_status status = board_try(known, &player, way);
        struct spot *spot = &planner->spots[player.cell];
        int score =
            worth_of(&planner->worth, planner->player, &player) - MOVE_COST * (from->steps + 1);
        if (status == GAME_WON) {
            planner->last = (struct spot){
                .from = cell, .steps = (int16_t)(from->steps + 1), .step = (uint8_t)way};
            *choice = (struct choice){INT_MAX, &planner->last, REASON_TREASURE};
            return;
        }
        if (status == GAME_PLAYING && is_progress(planner, &player) &&
            (spot->turn != planner->turn || (!spot->settled && score > spot->score))) {
            note_way(planner, &player);
            spot->score = score;
            spot->from = cell;
            spot->steps = (int16_t)(from->steps + 1);
            spot->step = (uint8_t)way;
            spot->settled = false;
            spot->unsure = known->unsure;
            heap_push(&planner->frontier,
                      (uint64_t)(SCORE_OFFSET + score) << 32 | (uint64_t)player.cell);
        }
    }
}

static struct choice choose(struct planner *planner)
{
    struct spot *spot = &planner->spots[planner->player->cell];
    planner->turn++;
    note_way(planner, planner->player);
    spot->steps = 0;
    spot->settled = true;

    struct choice choice = {.score = INT_MIN};
    planner->frontier.count = 0;
    spread(planner, planner->player->cell, &choice);
    for (int cells = 0; planner->frontier.count > 0 && choice.score < INT_MAX;) {
        bool content = choice.score > INT_MIN && planner->leads->sighted == GRID_NOWHERE;
        if (cells >= (content ? CELLS_TO_COMPARE : MOST_CELLS_TO_SEARCH)) {
            break;
        }
        int cell = (int)(heap_pop(&planner->frontier) & UINT32_MAX);
        spot = &planner->spots[cell];
        if (spot->settled) {
            continue;
        }
        struct position position = grid_position(planner->known->map->stride, cell);
        spot->settled = true;
        cells++;
        appraise(planner, cell, position, &choice);
        bool hopeless =
            content && spot->score - distance_cost(planner, position) + DETOUR_WORTH < choice.score;
        if ((!spot->unsure || spot->tread_era != 0) && !hopeless) {
            spread(planner, cell, &choice);
        }
    }
    return choice;
}

/* The spot that the choice's way comes to next, if the player is on it and as it foresaw. */
static const struct spot *next_spot(const struct planner *planner)
{
    const struct player *player = planner->player;
    const struct spot *spot = planner->choice.spot;
    while (spot != NULL && spot->steps > 0 && spot->from != player->cell) {
        spot = &planner->spots[spot->from];
    }
    bool foreseen =
        spot != NULL && spot->steps > 0 && planner->spots[player->cell].energy == player->energy;
    return foreseen ? spot : NULL;
}

/* Having just come from one land that pays to another, it is worth thinking again. */
static bool is_on_a_farm(const struct planner *planner)
{
    const struct map *map = planner->known->map;
    int cell = planner->player->cell;
    return !planner->sated && grid_effect(map, cell)->gain > 0 &&
           grid_effect(map, planner->spots[cell].from)->gain > 0;
}

struct plan planner_plan(struct planner *planner, bool may_hoard, int64_t news)
{
    const struct spot *next = news == planner->news ? next_spot(planner) : NULL;
    if (next == NULL || planner->spots[next->from].steps != ++planner->taken ||
        is_on_a_farm(planner)) {
        planner->sated = planner->player->energy >= planner->worth.plenty;
        planner->choice = choose(planner);
        if (planner->choice.spot == NULL && planner->sated && may_hoard) {
            planner->sated = false;
            planner->choice = choose(planner);
        }
        if (planner->choice.spot == NULL && may_hoard && planner->forgiven != planner->era) {
            planner->forgiven = ++planner->era; /* the way on may be one that it turned back from */
            planner->choice = choose(planner);
        }
        planner->news = news;
        planner->taken = 0;
        next = next_spot(planner);
    }
    return (struct plan){planner->choice.score,
                         {next != NULL ? (enum direction)next->step : DIRECTION_NORTH,
                          .reason = planner->choice.reason}};
}
