/* The move. */
#include "engine/board.h"

#include <stdlib.h>

#include "base/memory.h"

struct board board_of(const struct map *map)
{
    return (struct board){.map = map_copy(map)};
}

void board_free(struct board *board)
{
    map_destroy(board->map);
    free(board->visits);
}

bool board_can_step(const struct board *board, const struct player *player, enum direction way)
{
    return grid_is_open(board->map, player->cell + board->map->offsets[way]);
}

enum game_status board_move(struct board *board, struct player *player, enum direction way)
{
    struct map *map = board->map;
    int cell = player->cell + map->offsets[way];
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
