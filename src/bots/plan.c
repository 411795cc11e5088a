/* The planner searches outwards from the player, best way first, as in Dijkstra's method. It scores
 * every cell worth going to: by what is left on getting there, by the leads that it would settle,
 * and by how far it is from the goal. */
#include "bots/plan.h"

#include <limits.h>
#include <string.h>

#include "base/heap.h"
#include "base/number.h"
#include "bots/worth.h"
#include "engine/known.h"
#include "engine/rules.h"

/* What things are worth, in the points of worth.c. These were tuned with the simulator. */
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

/* What the planner notes of a cell. */
struct spot {
    /* To keep from going in circles, the scout comes back to a cell only if it is richer than it
     * was there before. It forgets all such visits whenever it treads new ground. It does that by
     * starting a new lap, since only the visits of the present lap count. */
    int lap; /* that of the last visit, or 0 if the cell was never trodden */
    int wealth;

    /* The rest is the best way here. It is out of date unless the latest search found it. */
    int64_t search;
    struct player player; /* as the way would leave them */
    int score;
    int from; /* the cell before this one */
    int steps;
    enum direction step; /* the last of them */
    bool settled;
    bool unsure; /* the way may go on into the unknown */
};

struct choice {
    int score;
    const struct spot *spot; /* or NULL for no choice */
    enum reason reason;
};

struct planner {
    const struct world *rules;
    struct board *board;
    const struct player *player;
    const struct aim *aim;
    struct worth worth;
    bool has_locks; /* some land needs an item or has forms, so old ground may open up again */

    struct spot *spots;
    int lap;
    bool stuck;       /* this lap was begun because there was no plan, and not on new ground */
    int64_t searches; /* how many there have been, in all games */
    bool sated;       /* more energy is of no use */
    struct heap frontier;
    struct spot winning; /* the end of a way that wins */
};

struct planner *planner_create(struct arena *arena, struct board *board, const struct aim *aim)
{
    const struct world *rules = view_rules(aim->view);
    struct planner *planner = arena_allocate(arena, 1, sizeof *planner);
    *planner = (struct planner){rules, board, view_player(aim->view), .aim = aim};
    worth_create(&planner->worth, arena, aim->view);
    planner->spots = arena_allocate(arena, board->map->cell_count, sizeof *planner->spots);
    /* A search expands so many cells at most, besides the player's, and each adds up to four. */
    planner->frontier.capacity = DIRECTION_COUNT * (size_t)(MOST_CELLS_TO_SEARCH + 1);
    planner->frontier.keys = arena_allocate(arena, planner->frontier.capacity, sizeof(uint64_t));
    planner->has_locks = known_of(aim->view).census->has_forms_or_things;
    for (int i = 0; i < rules->land_count; i++) {
        planner->has_locks |= !rules_meets(rules, &(struct player){0}, &rules->lands[i]);
    }
    return planner;
}

static void tread(struct planner *planner, int cell, int energy, const int *items)
{
    struct spot *spot = &planner->spots[cell];
    int wealth = worth_as_energy(&planner->worth, energy, items);
    if (spot->lap == 0) {
        planner->lap++;
        planner->stuck = false;
    }
    spot->wealth = spot->lap == planner->lap ? number_max(spot->wealth, wealth) : wealth;
    spot->lap = planner->lap;
}

void planner_tread(struct planner *planner, struct move move)
{
    tread(planner, grid_cell(planner->board->map, move.position), move.energy, move.items);
}

void planner_begin(struct planner *planner)
{
    struct player player = player_new(planner->rules);
    for (size_t cell = 0; cell < planner->board->map->cell_count; cell++) {
        planner->spots[cell].lap = 0;
    }
    planner->lap = 0;
    tread(planner, player.cell, player.energy, player.items);
}

static bool is_progress(const struct planner *planner, const struct player *player)
{
    const struct spot *spot = &planner->spots[player->cell];
    return spot->lap != planner->lap ||
           worth_as_energy(&planner->worth, player->energy, player->items) > spot->wealth;
}

static int distance_cost(const struct planner *planner, struct position position)
{
    return GOAL_STEP_COST * position_distance(position, planner->aim->goal);
}

static void consider(struct choice *choice, const struct spot *spot, int bonus, enum reason reason)
{
    if (spot->score + bonus > choice->score) {
        *choice = (struct choice){spot->score + bonus, spot, reason};
    }
}

static enum reason reason_to_search(const struct planner *planner)
{
    return planner->aim->clues_read > 0 ? REASON_BEARING : REASON_EXPLORE;
}

/* Whether the board has a feared hazard drawn in on a cell. Standing beside it might clear it. */
static bool is_suspect(const struct planner *planner, int cell)
{
    return planner->board->map->cells[cell] != known_of(planner->aim->view).map->cells[cell];
}

/* A cell on the edge of the fog is worth the leads beside it, and one in disguise is a lead too. */
static void consider_fog(const struct planner *planner, int cell, struct position position,
                         struct choice *choice)
{
    const struct map *map = planner->board->map;
    int leads = DIRECTION_COUNT * aim_is_lead(planner->aim, cell);
    int cost = leads > 0 ? distance_cost(planner, position) + GOAL_STEP_COST : INT_MAX;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        int next = cell + map->offsets[way];
        if (map->cells[next] == GRID_FOG || is_suspect(planner, next)) {
            leads += map->cells[next] == GRID_FOG && aim_is_lead(planner->aim, next);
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
    const struct map *map = planner->board->map;
    struct sight sight = grid_effect(map, cell).sight;
    bool tells = grid_effect(map, cell).locates && !planner->aim->fetching;
    int worth =
        tells ? SIGNPOST_LEAD_WORTH * aim_ruled_out(planner->aim, clue_of_cell(map, cell)) : 0;
    if (sight.radius > 1) {
        worth += LOOKOUT_LEAD_WORTH * aim_within(planner->aim, position, sight.radius);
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
    int worth = worth_of(&planner->worth, planner->player, &spot->player);
    enum direction way = (enum direction)(spot->step ^ 1); /* Opposites come in pairs. */
    struct preview preview = preview_move(planner->board, &spot->player, way);
    struct player back = preview.player;
    if (preview.open && preview.status == GAME_PLAYING && back.cell == now->cell &&
        is_progress(planner, &back)) {
        int gain = worth_of(&planner->worth, planner->player, &back) - worth;
        consider(choice, spot, gain - MOVE_COST - distance_cost(planner, player_position(now)),
                 back.energy > now->energy ? REASON_ENERGY : REASON_FETCH);
    }
}

/* Whether the way to a cell ends in finding an item that is of use. */
static bool has_found(const struct planner *planner, int cell)
{
    const struct land *land = grid_land(planner->board->map, cell);
    bool found = false;
    for (int i = 0; i < planner->rules->item_count; i++) {
        int held = number_min(planner->spots[cell].player.items[i], planner->worth.enough[i]);
        found |= land->gives[i] > 0 && held > planner->player->items[i];
    }
    return found;
}

/* Considers each reason that there may be for going to a cell. */
static void appraise(const struct planner *planner, int cell, struct position position,
                     struct choice *choice)
{
    const struct spot *spot = &planner->spots[cell];
    const struct aim *aim = planner->aim;
    if (spot->unsure && (spot->lap == 0 || planner->has_locks)) {
        consider(choice, spot, -distance_cost(planner, position) - GOAL_STEP_COST,
                 reason_to_search(planner));
        return;
    }
    if (spot->lap == 0 && aim->sighted != GRID_NOWHERE &&
        (!planner->has_locks || planner->board->map->cell_count > MOST_CELLS_TO_SEARCH)) {
        /* The goal may be too far off for the search, so any new ground nearer it will do. */
        consider(choice, spot, -distance_cost(planner, position),
                 aim->fetching ? REASON_FETCH : REASON_TREASURE);
    } else if (spot->lap == 0) {
        consider_fog(planner, cell, position, choice);
        consider_sight(planner, cell, position, choice);
    }
    if (has_found(planner, cell)) {
        consider(choice, spot,
                 cell == aim->sighted ? SIGHTED_WORTH : -distance_cost(planner, position),
                 REASON_FETCH);
    }
    if (planner->sated) {
        return;
    }
    if (grid_effect(planner->board->map, cell).gain > 0 &&
        spot->player.energy > planner->player->energy) {
        consider(choice, spot, -distance_cost(planner, position), REASON_ENERGY);
    }
    if (spot->steps == 1) {
        consider_farming(planner, cell, choice);
    }
}

/* Whether a way is no longer than another, and leaves as much energy and the same items. */
static bool is_as_good(const struct spot *way, const struct spot *other)
{
    return way->steps <= other->steps && way->player.energy >= other->player.energy &&
           memcmp(way->player.items, other->player.items, sizeof way->player.items) == 0;
}

/* Whether a cell is settled, or was reached already from a cell that is as good as this one. */
static bool is_served(const struct planner *planner, int cell, const struct spot *from)
{
    const struct spot *spot = &planner->spots[cell];
    return spot->search == planner->searches &&
           (spot->settled || is_as_good(&planner->spots[spot->from], from));
}

/* Notes the ways one move on from a settled cell. A way that wins becomes the choice at once. */
static void expand(struct planner *planner, int cell, struct choice *choice)
{
    struct board *board = planner->board;
    const struct spot *from = &planner->spots[cell];
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        int next = cell + board->map->offsets[way];
        if ((is_served(planner, next, from) && !grid_effect(board->map, next).carries) ||
            !move_is_possible(board, &from->player, way)) {
            continue;
        }
        struct player player = from->player;
        struct moment before = board->now;
        bool unsure = false;
        enum game_status status = preview_make(board, &player, way, &unsure);
        board_take_back(board, before);
        if (status == GAME_WON) {
            planner->winning = (struct spot){.from = cell, .steps = from->steps + 1, .step = way};
            *choice = (struct choice){INT_MAX, &planner->winning, REASON_TREASURE};
            return;
        }
        struct spot *spot = &planner->spots[player.cell];
        int score =
            worth_of(&planner->worth, planner->player, &player) - MOVE_COST * (from->steps + 1);
        bool better = spot->search != planner->searches || (!spot->settled && score > spot->score);
        if (status == GAME_PLAYING && better && is_progress(planner, &player)) {
            *spot =
                (struct spot){spot->lap,       spot->wealth, planner->searches, player, score, cell,
                              from->steps + 1, way,          .unsure = unsure};
            heap_push(&planner->frontier,
                      (uint64_t)(SCORE_OFFSET + score) << 32 | (uint64_t)player.cell);
        }
    }
}

static struct choice choose(struct planner *planner)
{
    struct spot *spot = &planner->spots[planner->player->cell];
    spot->search = ++planner->searches;
    spot->player = *planner->player;
    spot->steps = 0;
    spot->settled = true;

    struct choice choice = {.score = INT_MIN};
    planner->frontier.count = 0;
    expand(planner, planner->player->cell, &choice);
    for (int cells = 0; planner->frontier.count > 0 && choice.score < INT_MAX;) {
        bool content = choice.score > INT_MIN && planner->aim->sighted == GRID_NOWHERE;
        if (cells >= (content ? CELLS_TO_COMPARE : MOST_CELLS_TO_SEARCH)) {
            break;
        }
        int cell = (int)(heap_pop(&planner->frontier) & UINT32_MAX);
        spot = &planner->spots[cell];
        if (spot->settled) {
            continue;
        }
        struct position position = grid_position(planner->board->map->stride, cell);
        spot->settled = true;
        cells++;
        appraise(planner, cell, position, &choice);
        bool hopeless =
            content && spot->score - distance_cost(planner, position) + DETOUR_WORTH < choice.score;
        if ((!spot->unsure || spot->lap != 0) && !hopeless) {
            expand(planner, cell, &choice);
        }
    }
    return choice;
}

struct plan planner_plan(struct planner *planner, bool may_hoard)
{
    planner->sated = planner->player->energy >= planner->worth.plenty;
    struct choice choice = choose(planner);
    if (choice.spot == NULL && may_hoard && planner->sated) {
        planner->sated = false;
        choice = choose(planner);
    }
    /* The only way on may lead back through cells that it has already been to. */
    if (choice.spot == NULL && may_hoard && !planner->stuck) {
        planner->lap++;
        planner->stuck = true;
        choice = choose(planner);
    }
    const struct spot *first = choice.spot;
    while (first != NULL && first->steps > 1) {
        first = &planner->spots[first->from];
    }
    return (struct plan){choice.score,
                         {first != NULL ? first->step : DIRECTION_NORTH, .reason = choice.reason}};
}
