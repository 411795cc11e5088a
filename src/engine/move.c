/* The move: a step, the visits that follow, the world's answer, and how the game then stands. */
#include "engine/board.h"

#include "base/memory.h"
#include "base/number.h"
#include "engine/things.h"

bool board_can_step(const struct board *board, const struct player *player, enum direction way)
{
    const struct map *map = board->map;
    int next = player->cell + map->offsets[way];
    if (way == DIRECTION_WAIT) {
        return map->last_way == DIRECTION_WAIT;
    }
    return board_is_open(board, player, next) ||
           (map->lively && things_can_push(board, player, way));
}

/* A cell in the fog may well be open, or have room for a pushed thing. So it traps nobody. */
bool board_is_hemmed_in(const struct board *board, const struct player *player)
{
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        const struct map *map = board->map;
        int next = player->cell + map->offsets[way];
        int needed =
            map->lively && things_is_pushed(board, player, next) ? next + map->offsets[way] : next;
        if (board_can_step(board, player, way) || map->cells[needed] == GRID_FOG) {
            return false;
        }
    }
    return true;
}

enum game_status board_judge(const struct board *board, const struct player *player)
{
    enum game_status status = rules_judge(player);
    if (status != GAME_PLAYING || board->unsure || board->map->last_way == DIRECTION_WAIT) {
        return status;
    }
    return board_is_hemmed_in(board, player) ? GAME_TRAPPED : GAME_PLAYING;
}

/* Steps on to the next cell, and returns the carry that its ground asks for. Both forms are taken
 * before anything there changes. */
static int enter(struct board *board, struct player *player, enum direction way)
{
    const struct map *map = board->map;
    int cell = player->cell + map->offsets[way];
    uint8_t ground = map->cells[cell];
    if (map->lively) {
        ground = board_form(board, player, ground);
        if (!things_give_way(board, player, way)) {
            return LAND_CARRY_NONE;
        }
    }
    player->cell = cell;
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

static void jump(struct board *board, struct player *player)
{
    const struct map *map = board->map;
    int exit = find_exit(board, board->visits[board->now.visits - 1]);
    if (exit == GRID_NOWHERE) {
        board->unsure = true;
    } else if (board_admits(board, player, exit) && grid_thing(map, exit) == GRID_NO_THING &&
               !map->lands[board_form(board, player, map->cells[exit])]->type->kills) {
        player->cell = exit;
    }
}

/* Carries the player on for as long as the lands ask for that. No cell is entered twice, so the
 * ride comes to an end even on a loop of currents. */
static void ride(struct board *board, struct player *player, enum direction way, int carry)
{
    const struct map *map = board->map;
    int first = board->now.visits - 1;
    while (carry != LAND_CARRY_NONE && rules_judge(player) == GAME_PLAYING) {
        if (carry == LAND_CARRY_JUMP) {
            jump(board, player);
            break;
        }
        way = rules_carried_way(carry, way);
        int next = player->cell + map->offsets[way];
        board->entered[player->cell] = true;
        board->unsure |= map->cells[next] == GRID_FOG;
        if (!board_is_open(board, player, next) || board->entered[next]) {
            break;
        }
        carry = enter(board, player, way);
    }
    for (int i = first; i < board->now.visits; i++) {
        board->entered[board->visits[i].cell] = false;
    }
}

/* Whether the ground under the player has taken a deadly form, as sand does when the tide comes in.
 * Ground that this very move has laid there spares them. */
static bool is_engulfed(const struct board *board, const struct player *player, int first_change)
{
    const struct map *map = board->map;
    uint8_t own = map->cells[player->cell];
    if (map->lands[own]->case_count == 0 ||
        !map->lands[board_form(board, player, own)]->type->kills) {
        return false;
    }
    for (int i = first_change; i < board->now.changes; i++) {
        if (board->changes[i].cell == player->cell) {
            return board->changes[i].before == own;
        }
    }
    return true;
}

/* What a lively world does once the player has moved. */
static void answer(struct board *board, struct player *player, int first_change)
{
    const struct world *world = board->map->world;
    if (board->map->last_way == DIRECTION_WAIT && !board->frozen) {
        things_take_turns(board, player);
    }
    if (rules_judge(player) == GAME_PLAYING) {
        rules_tick(world, player);
        player->fate = is_engulfed(board, player, first_change) ? GAME_KILLED : GAME_PLAYING;
        rules_check_items(world, player);
    }
}

enum game_status board_move(struct board *board, struct player *player, enum direction way)
{
    int from = player->cell;
    int first_change = board->now.changes;
    board->unsure = board->risky = false;
    int carry = way != DIRECTION_WAIT ? enter(board, player, way) : LAND_CARRY_NONE;
    if (carry != LAND_CARRY_NONE) {
        ride(board, player, way, carry);
    }
    if (board->map->lively && !board->unsure) { /* Its answer depends on where the move ends. */
        answer(board, player, first_change);
    }
    if (carry == LAND_CARRY_NONE && board_is_open(board, player, from)) {
        return rules_judge(player); /* Whoever can step straight back is not trapped. */
    }
    return board_judge(board, player);
}

/* Most moves are one visit, which changes no cell but the player's. They need not be logged and
 * taken back. */
enum game_status board_try(struct board *board, struct player *player, enum direction way)
{
    const struct map *map = board->map;
    int from = player->cell;
    if (!map->lively && !grid_effect(map, from + map->offsets[way])->carries) {
        board->unsure = false;
        player->cell += map->offsets[way];
        rules_visit(map, player, map->cells[player->cell]);
        return map->always_open[map->cells[from]] ? rules_judge(player)
                                                  : board_judge(board, player);
    }
    struct moment before = board->now;
    enum game_status status = board_move(board, player, way);
    board_take_back(board, before);
    return status;
}

HOT_LOOP struct preview board_preview(struct board *board, const struct player *player,
                                      enum direction way)
{
    if (!board_can_step(board, player, way)) {
        return (struct preview){.player = *player};
    }
    int next = player->cell + board->map->offsets[way];
    const struct effect *effect = grid_effect(board->map, next);
    struct player after = *player;
    enum game_status status = board_try(board, &after, way);
    bool carried = after.cell != next;

    int change = after.energy - player->energy;
    bool cut_by_limit =
        change != effect->gain && !board->map->lively && !effect->varies && !carried &&
        after.energy == number_clamp(player->energy + effect->gain, 0, player->max_energy);
    return (struct preview){.open = true,
                            .status = status,
                            .player = after,
                            .change = cut_by_limit ? effect->gain : change,
                            .carried = carried,
                            .unsure = board->unsure,
                            .risky = board->risky};
}
