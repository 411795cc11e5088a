/* A move: the player's step, the visits that follow, the turns of the things, and the clocks. */
#include "engine/move.h"

#include "engine/rules.h"
#include "engine/things.h"

/* A cell in the fog may well be open, or have room for a pushed thing. So it traps nobody. */
bool move_is_hemmed_in(const struct board *board, const struct player *player)
{
    const struct map *map = board->map;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        int next = player->cell + map->offsets[way];
        if (move_is_possible(board, player, way) || map->cells[next] == GRID_FOG ||
            (things_is_pushed(board, player, next) &&
             map->cells[next + map->offsets[way]] == GRID_FOG)) {
            return false;
        }
    }
    return true;
}

enum game_status move_judge(const struct board *board, const struct player *player)
{
    enum game_status status = rules_judge(player);
    if (status != GAME_PLAYING || board->map->has_turns) {
        return status;
    }
    return move_is_hemmed_in(board, player) ? GAME_TRAPPED : GAME_PLAYING;
}

/* Takes one step, and returns the carry that the ground there asks for. */
static inline int enter(struct board *board, struct player *player, enum direction way)
{
    const struct map *map = board->map;
    int cell = player->cell + map->offsets[way];

    /* Both forms are taken before anything on the cell changes. */
    uint8_t ground = board_form(board, player, map->cells[cell]);
    uint8_t thing = board_form(board, player, map->things[cell]);
    player_move(player, map, way);
    if (thing != GRID_NO_THING) {
        things_give_way(board, player, way, thing);
        if (rules_judge(player) != GAME_PLAYING) {
            return LAND_CARRY_NONE;
        }
    }
    if (map->lands[ground]->becomes != NULL) {
        board_set(board, cell, grid_value(map->world, map->lands[ground]->becomes));
    }
    return board_visit(board, player, ground);
}

/* Where a visit to a portal leads: to its own cell if nowhere, or GRID_NOWHERE if that is not
 * known. */
static int find_exit(const struct board *board, struct visit from)
{
    const struct jump *known = board->jumps != NULL ? &board->jumps[from.cell] : NULL;
    if (known != NULL && known->exit != 0 && known->portal == from.land) {
        return known->exit;
    }
    if (board->fresh == NULL) {
        return GRID_NOWHERE;
    }
    const struct world *world = board->map->world;
    const struct land *to = world->lands[from.land].to;
    uint8_t wanted = to != NULL ? grid_value(world, to) : from.land;
    int exit = grid_find(board->fresh, from.cell + 1, (int)board->map->cell_count, wanted);
    exit = exit != GRID_NOWHERE ? exit : grid_find(board->fresh, 0, from.cell, wanted);
    return exit != GRID_NOWHERE ? exit : from.cell;
}

/* Returns the exit, or GRID_NOWHERE if that is not known. */
static int jump(const struct board *board, struct player *player)
{
    const struct map *map = board->map;
    int exit = find_exit(board, board->visits[board->now.visits - 1]);
    if (exit != GRID_NOWHERE && board_admits(board, player, exit) &&
        map->things[exit] == GRID_NO_THING &&
        !map->lands[board_form(board, player, map->cells[exit])]->type->kills) {
        player->cell = exit;
    }
    return exit != GRID_NOWHERE ? player->cell : GRID_NOWHERE;
}

/* Carries the player on for as long as the lands ask for that, and returns the last cell that it
 * made for. No cell is entered twice, so the ride comes to an end even on a loop of currents. */
static int ride(struct board *board, struct player *player, enum direction way, int carry)
{
    int first = board->now.visits - 1;
    int next = player->cell;
    while (carry != LAND_CARRY_NONE && rules_judge(player) == GAME_PLAYING) {
        if (carry == LAND_CARRY_JUMP) {
            next = jump(board, player);
            break;
        }
        way = rules_carried_way(carry, way);
        next = player->cell + board->map->offsets[way];
        board->entered[player->cell] = true;
        if (!board_is_open(board, player, next) || board->entered[next]) {
            break;
        }
        carry = enter(board, player, way);
    }
    for (int i = first; i < board->now.visits; i++) {
        board->entered[board->visits[i].cell] = false;
    }
    return next;
}

/* Whether the ground under the player has taken a deadly form, as sand does when the tide comes in.
 * Ground that this very move has laid there spares them. */
static bool is_engulfed(const struct board *board, const struct player *player, int first_change)
{
    const struct map *map = board->map;
    uint8_t own = map->cells[player->cell];
    if (!map->has_forms[own] || !map->lands[board_form(board, player, own)]->type->kills) {
        return false;
    }
    for (int i = first_change; i < board->now.changes; i++) {
        if (board->changes[i].cell == player->cell) {
            return board->changes[i].before == own;
        }
    }
    return true;
}

/* The world's `win` counts only if the game would otherwise go on. */
static void judge_win(const struct board *board, struct player *player)
{
    const struct land_case *win = board->map->world->win;
    if (win != NULL && rules_judge(player) == GAME_PLAYING && board_holds(board, player, win)) {
        player->fate = GAME_WON;
    }
}

/* The world's answer to the player: the things take their turns, and then the clocks tick. */
static void answer(struct board *board, struct player *player, int first_change)
{
    const struct world *world = board->map->world;
    /* The things are listed first, so that none has two turns, and a new copy has none. */
    int count = board->map->has_turns ? things_list(board) : 0;
    for (int i = 0; i < count && rules_judge(player) == GAME_PLAYING; i++) {
        things_take_turn(board, player, board->waiting[i]);
    }
    if (rules_judge(player) == GAME_PLAYING) {
        rules_tick(world, player);
        player->fate = is_engulfed(board, player, first_change) ? GAME_KILLED : GAME_PLAYING;
        rules_check_items(world, player);
    }
}

struct travel move_travel(struct board *board, struct player *player, enum direction way)
{
    struct travel travel = {way, player->cell, .first_change = board->now.changes};
    int carry = way != DIRECTION_WAIT ? enter(board, player, way) : LAND_CARRY_NONE;
    travel.carried = carry != LAND_CARRY_NONE;
    travel.heading = travel.carried ? ride(board, player, way, carry) : player->cell;
    return travel;
}

enum game_status move_finish(struct board *board, struct player *player, struct travel travel)
{
    if (board->map->has_forms_or_things || board->map->has_turns) {
        if (travel.way != DIRECTION_WAIT) {
            judge_win(board, player);
        }
        answer(board, player, travel.first_change);
        judge_win(board, player);
    }
    bool can_step_back = !travel.carried && board_is_open(board, player, travel.from);
    return can_step_back ? rules_judge(player) : move_judge(board, player);
}

enum game_status move_make(struct board *board, struct player *player, enum direction way)
{
    return move_finish(board, player, move_travel(board, player, way));
}
