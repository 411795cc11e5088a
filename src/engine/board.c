/* The move: a step, the visits that it leads to, and how the game stands after them. */
#include "engine/board.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"

struct board board_of(const struct map *fresh)
{
    return (struct board){.map = map_copy(fresh),
                          .fresh = fresh,
                          .entered = memory_allocate(fresh->cell_count, sizeof(bool))};
}

void board_free(struct board *board)
{
    map_destroy(board->map);
    free(board->changes);
    free(board->visits);
    free(board->entered);
}

void board_restart(struct board *board, const struct map *fresh)
{
    grid_assign(board->map, fresh);
    board->fresh = fresh;
    board->now = (struct moment){0};
}

void board_set(struct board *board, int cell, uint8_t value)
{
    uint8_t before = board->map->cells[cell];
    if (value != before) {
        board->changes = memory_grow(board->changes, &board->change_capacity,
                                     (size_t)board->now.changes + 1, sizeof *board->changes);
        board->changes[board->now.changes++] = (struct change){cell, before, value};
        board->map->cells[cell] = value;
    }
}

void board_take_back(struct board *board, struct moment moment)
{
    while (board->now.changes > moment.changes) {
        struct change change = board->changes[--board->now.changes];
        board->map->cells[change.cell] = change.before;
    }
    board->now = moment;
}

bool board_can_step(const struct board *board, const struct player *player, enum direction way)
{
    return rules_is_open(board->map, player, player->cell + board->map->offsets[way]);
}

/* A neighbour in the fog may well be open, so it never traps the player. */
enum game_status board_judge(const struct board *board, const struct player *player)
{
    enum game_status status = rules_judge(player);
    if (status != GAME_PLAYING || board->unsure) {
        return status;
    }
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        int next = player->cell + board->map->offsets[way];
        if (rules_is_open(board->map, player, next) || board->map->cells[next] == GRID_FOG) {
            return GAME_PLAYING;
        }
    }
    return GAME_TRAPPED;
}

/* Visits a cell, and returns the carry that its land asks for. */
static int enter(struct board *board, struct player *player, int cell)
{
    const struct map *map = board->map;
    const struct land *becomes = grid_land(map, cell)->becomes;
    board->visits = memory_grow(board->visits, &board->visit_capacity,
                                (size_t)board->now.visits + 1, sizeof *board->visits);
    struct visit *visit = &board->visits[board->now.visits++];
    visit->cell = cell;
    visit->land = map->cells[cell];
    visit->sight = rules_visit(map, player, cell);
    if (becomes != NULL) {
        board_set(board, cell, grid_value(map->world, becomes));
    }
    return visit->sight.carry;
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
    int exit = find_exit(board, board->visits[board->now.visits - 1]);
    if (exit == GRID_NOWHERE) {
        board->unsure = true;
    } else if (rules_is_open(board->map, player, exit) &&
               !grid_land(board->map, exit)->type->kills) {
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
        way = carry == LAND_CARRY_ONWARD ? way : (enum direction)(carry - LAND_CARRY_TOWARDS);
        int next = player->cell + map->offsets[way];
        board->entered[player->cell] = true;
        board->unsure |= map->cells[next] == GRID_FOG;
        if (!rules_is_open(map, player, next) || board->entered[next]) {
            break;
        }
        carry = enter(board, player, next);
    }
    for (int i = first; i < board->now.visits; i++) {
        board->entered[board->visits[i].cell] = false;
    }
}

enum game_status board_move(struct board *board, struct player *player, enum direction way)
{
    int from = player->cell;
    board->unsure = false;
    int carry = enter(board, player, from + board->map->offsets[way]);
    if (carry != LAND_CARRY_NONE) {
        ride(board, player, way, carry);
    } else if (rules_is_open(board->map, player, from)) {
        return rules_judge(player); /* Whoever can step straight back is not trapped. */
    }
    return board_judge(board, player);
}

enum game_status board_try(struct board *board, struct player *player, enum direction way)
{
    struct moment before = board->now;
    enum game_status status = board_move(board, player, way);
    board_take_back(board, before);
    return status;
}

HOT_LOOP struct preview board_preview(struct board *board, const struct player *player,
                                      enum direction way)
{
    struct preview preview = {.open = board_can_step(board, player, way), .player = *player};
    if (!preview.open) {
        return preview;
    }
    int next = player->cell + board->map->offsets[way];
    const struct effect *effect = grid_effect(board->map, next);
    preview.status = board_try(board, &preview.player, way);
    preview.carried = preview.player.cell != next;
    preview.unsure = board->unsure;

    int usual = number_clamp(player->energy + effect->gain, 0, player->max_energy);
    bool as_usual = !effect->varies && !preview.carried && preview.player.energy == usual;
    preview.change = as_usual ? effect->gain : preview.player.energy - player->energy;
    return preview;
}
