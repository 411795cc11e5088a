/* The move. */
#include "engine/board.h"

#include <stdlib.h>

#include "base/compiler.h"
#include "base/memory.h"

struct board board_of(const struct map *map)
{
    struct board board = {.map = map_copy(map),
                          .jumps = jumps_create(map),
                          .entered = memory_allocate(map->cell_count, sizeof(bool))};
    board_begin(&board);
    return board;
}

void board_free(struct board *board)
{
    map_destroy(board->map);
    jumps_destroy(board->jumps);
    free(board->entered);
    free(board->visits);
}

bool board_can_step(const struct board *board, const struct player *player, enum direction way)
{
    return rules_is_open(board->map, player, player->cell + board->map->offsets[way]);
}

void board_begin(struct board *board)
{
    board->visit_count = 0;
    jumps_begin(board->jumps, board->map);
}

/* Returns the carry that the land asks for. */
static int enter(struct board *board, struct player *player, int cell)
{
    struct map *map = board->map;
    const struct land *becomes = grid_land(map, cell)->becomes;
    board->visits = memory_grow(board->visits, &board->visit_capacity, board->visit_count + 1,
                                sizeof *board->visits);
    struct visit *visit = &board->visits[board->visit_count++];
    visit->cell = cell;
    visit->land = map->cells[cell];
    visit->sight = rules_visit(map, player, cell);
    if (becomes != NULL) {
        map->cells[cell] = (uint8_t)(becomes - map->world->lands);
    }
    return visit->sight.carry;
}

static void jump(struct board *board, struct player *player)
{
    struct visit from = board->visits[board->visit_count - 1];
    int exit = jumps_exit(board->jumps, board->map->world, from.cell, from.land);
    if (exit == GRID_NOWHERE) {
        board->unsure = true;
    } else if (rules_is_open(board->map, player, exit) &&
               !grid_land(board->map, exit)->type->kills) {
        player->cell = exit;
    }
}

/* The rest of a move whose first visit asked for a carry. */
RARE static void ride(struct board *board, struct player *player, enum direction way, int carry)
{
    const struct map *map = board->map;
    size_t first = board->visit_count - 1;
    while (carry != LAND_CARRY_NONE && rules_judge(player) == GAME_PLAYING) {
        if (carry == LAND_CARRY_JUMP) {
            jump(board, player);
            break;
        }
        way = carry == LAND_CARRY_ONWARD ? way : (enum direction)(carry - LAND_CARRY_TOWARDS);
        int next = player->cell + map->offsets[way];
        board->entered[player->cell] = true;
        board->unsure |= map->cells[next] == GRID_FOG;
        carry = rules_is_open(map, player, next) && !board->entered[next]
                    ? enter(board, player, next)
                    : LAND_CARRY_NONE;
    }
    for (size_t i = first; i < board->visit_count; i++) {
        board->entered[board->visits[i].cell] = false;
    }
}

enum game_status board_move(struct board *board, struct player *player, enum direction way)
{
    int carry = enter(board, player, player->cell + board->map->offsets[way]);
    if (carry != LAND_CARRY_NONE) {
        ride(board, player, way, carry);
    }
    return rules_judge(player);
}

void board_take_back(struct board *board, size_t visit_count)
{
    while (board->visit_count > visit_count) {
        const struct visit *visit = &board->visits[--board->visit_count];
        board->map->cells[visit->cell] = visit->land;
    }
}

enum game_status board_try(struct board *board, struct player *player, enum direction way)
{
    int cell = player->cell + board->map->offsets[way];
    if (grid_effect(board->map, cell)->plain) { /* one visit, with nothing to take back */
        rules_visit(board->map, player, cell);
        return rules_judge(player);
    }
    size_t before = board->visit_count;
    enum game_status status = board_move(board, player, way);
    board_take_back(board, before);
    return status;
}
