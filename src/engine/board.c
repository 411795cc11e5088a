/* A board: its two logs, and what its cells are to the player now. */
#include "engine/board.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/rules.h"

/* Adds a cell to the counts, or with a `sign` of -1 takes it out of them. */
static void count_cell(struct board *board, int cell, int sign)
{
    if (board->map->things[cell] == GRID_NO_THING) {
        board->counts.bare[board->map->cells[cell]] += sign;
    } else {
        board->counts.things += sign;
    }
}

struct board board_of(const struct map *fresh)
{
    struct board board = {.map = map_copy(fresh),
                          .entered = memory_allocate(fresh->cell_count, sizeof(bool)),
                          .waiting = memory_allocate(fresh->cell_count, sizeof(int))};
    board_restart(&board, fresh);
    return board;
}

void board_free(struct board *board)
{
    map_destroy(board->map);
    free(board->changes);
    free(board->visits);
    free(board->entered);
    free(board->waiting);
}

void board_restart(struct board *board, const struct map *fresh)
{
    grid_assign(board->map, fresh);
    board->fresh = fresh;
    board->now = (struct moment){0};
    board->counts = (struct counts){0};
    for (int cell = 0; fresh->has_forms_or_things && cell < (int)fresh->cell_count; cell++) {
        count_cell(board, cell, 1);
        board->counts.held[fresh->cells[cell]]++;
        board->counts.held[fresh->things[cell]]++;
    }
}

void board_assign(struct board *board, const struct board *source)
{
    grid_assign(board->map, source->map);
    board->counts = source->counts;
    board->now = (struct moment){0};
    board->fresh = source->fresh;
    board->jumps = source->jumps;
}

static inline void put(struct board *board, int index, uint8_t value)
{
    const struct map *map = board->map;
    int cell = index < (int)map->cell_count ? index : index - (int)map->cell_count;
    count_cell(board, cell, -1);
    board->counts.held[map->cells[index]]--;
    map->cells[index] = value;
    board->counts.held[value]++;
    count_cell(board, cell, 1);
}

void board_set(struct board *board, int cell, uint8_t value)
{
    uint8_t before = board->map->cells[cell];
    if (value != before) {
        board->changes = memory_grow(board->changes, &board->change_capacity,
                                     (size_t)board->now.changes + 1, sizeof *board->changes);
        board->changes[board->now.changes++] = (struct change){cell, 0, before, value};
        put(board, cell, value);
    }
}

int board_visit(struct board *board, struct player *player, uint8_t land)
{
    board->visits = memory_grow(board->visits, &board->visit_capacity,
                                (size_t)board->now.visits + 1, sizeof *board->visits);
    struct sight sight = rules_visit(board->map->world, player, board->map->lands[land]);
    board->visits[board->now.visits++] = (struct visit){player->cell, land, sight};
    return sight.carry;
}

void board_take_back(struct board *board, struct moment moment)
{
    while (board->now.changes > moment.changes) {
        struct change change = board->changes[--board->now.changes];
        put(board, change.cell, change.before);
    }
    board->now = moment;
}

bool board_holds(const struct board *board, const struct player *player,
                 const struct land_case *when)
{
    const struct world *world = board->map->world;
    for (int i = 0; i < world->item_count; i++) {
        int held = player->items[i];
        if (held < when->has[i] || (when->lacks[i] > 0 && held >= when->lacks[i])) {
            return false;
        }
    }
    return (when->covered == NULL || board->counts.bare[grid_value(world, when->covered)] == 0) &&
           (when->gone == NULL || board->counts.held[grid_value(world, when->gone)] == 0);
}

uint8_t board_choose_form(const struct board *board, const struct player *player, uint8_t value)
{
    const struct land *land = board->map->lands[value];
    for (int i = 0; i < land->case_count; i++) {
        if (board_holds(board, player, &land->when[i])) {
            return grid_value(board->map->world, land->when[i].is);
        }
    }
    return value;
}
