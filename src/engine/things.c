/* What things do in a move. */
#include "engine/things.h"

#include <stdlib.h>

#include "base/number.h"
#include "engine/rules.h"

static void set_thing(struct board *board, int cell, uint8_t value)
{
    board_set(board, (int)board->map->cell_count + cell, value);
}

/* Puts the thing of one cell on another, and notes in the log where it came from. */
static void shift(struct board *board, int from, int to, bool copies)
{
    set_thing(board, to, board->map->things[from]);
    board->changes[board->now.changes - 1].from = from;
    if (!copies) {
        set_thing(board, from, GRID_NO_THING);
    }
}

/* The ground's form, or NULL at the edge and in the fog. */
static const struct land *ground_at(const struct board *board, const struct player *player,
                                    int cell)
{
    return board->map->lands[board_form(board, player, board->map->cells[cell])];
}

bool things_is_free(const struct board *board, const struct player *player, uint8_t form, int cell)
{
    const struct map *map = board->map;
    const struct land *thing = map->lands[form];
    uint8_t ground = board_form(board, player, map->cells[cell]);
    return map->bears_things[ground] && map->things[cell] == GRID_NO_THING &&
           (cell != player->cell || !thing->type->blocks) &&
           (thing->keeps_to == 0 || (thing->keeps_to & grid_bit(ground)) != 0);
}

/* Whether a pushed thing can go on to a cell, if only to be swallowed there. */
static bool takes(const struct board *board, const struct player *player, uint8_t form, int cell)
{
    const struct land *ground = ground_at(board, player, cell);
    if (ground != NULL && ground->filled != NULL) {
        return board->map->things[cell] == GRID_NO_THING && cell != player->cell;
    }
    return things_is_free(board, player, form, cell);
}

bool things_is_pushed(const struct board *board, const struct player *player, int cell)
{
    uint8_t form = board_form(board, player, board->map->things[cell]);
    return form != GRID_NO_THING && board->map->lands[form]->motion->pushed &&
           board_admits(board, player, cell);
}

bool things_can_push(const struct board *board, const struct player *player, enum direction way)
{
    const struct map *map = board->map;
    int next = player->cell + map->offsets[way];
    return things_is_pushed(board, player, next) &&
           takes(board, player, board_form(board, player, map->things[next]),
                 next + map->offsets[way]);
}

/* Where a pushed thing that has come to a cell stops. The ground carries it as it would the player,
 * so a copy of the player visits the ground to find that out. */
static int glide(struct board *board, const struct player *player, uint8_t form, int cell,
                 enum direction way)
{
    const struct map *map = board->map;
    const struct land *ground = ground_at(board, player, cell);
    if (ground->filled != NULL) {
        return cell;
    }
    struct player stand_in = *player;
    stand_in.cell = cell;
    int carry = ground->type->visit(ground, &stand_in).carry;
    way = rules_carried_way(carry, way);
    int next = cell + map->offsets[way];
    if (way == DIRECTION_WAIT || board->entered[next] || !takes(board, player, form, next)) {
        return cell;
    }
    board->entered[cell] = true;
    int end = glide(board, player, form, next, way);
    board->entered[cell] = false;
    return end;
}

/* `player` is as they stood before the step, on a cell that the thing cannot glide back to. */
static void push(struct board *board, const struct player *player, enum direction way, uint8_t form)
{
    const struct map *map = board->map;
    int from = player->cell + map->offsets[way];
    int to = glide(board, player, form, from + map->offsets[way], way);
    const struct land *filled = ground_at(board, player, to)->filled;
    shift(board, from, to, false);
    if (filled != NULL) {
        set_thing(board, to, GRID_NO_THING);
        board_set(board, to, grid_value(map->world, filled));
    }
}

static void meet(struct board *board, struct player *player, uint8_t form)
{
    set_thing(board, player->cell, GRID_NO_THING);
    board_visit(board, player, form);
}

void things_give_way(struct board *board, struct player *player, enum direction way, uint8_t form)
{
    if (board->map->lands[form]->motion->pushed) {
        struct player pusher = *player;
        pusher.cell -= board->map->offsets[way];
        push(board, &pusher, way, form);
    } else {
        meet(board, player, form);
    }
}

struct outlook things_look_out(const struct board *board, const struct player *player, uint8_t form,
                               int cell)
{
    struct position thing = grid_position(player->stride, cell);
    struct position target = player_position(player);
    struct outlook outlook = {target.x - thing.x, target.y - thing.y, 0};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        if (things_is_free(board, player, form, cell + board->map->offsets[way])) {
            outlook.free_ways |= 1U << way;
        }
    }
    return outlook;
}

/* Takes one step of a turn. Returns where the thing is then, or GRID_NOWHERE if it is done. */
static int take_step(struct board *board, struct player *player, uint8_t form, int cell)
{
    const struct land *thing = board->map->lands[form];
    unsigned ways = thing->motion->choose(thing, things_look_out(board, player, form, cell));
    if (ways == 0 && thing->turns != NULL) {
        set_thing(board, cell, grid_value(board->map->world, thing->turns));
    }
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + board->map->offsets[way];
        if ((ways & 1U << way) == 0 || rules_judge(player) != GAME_PLAYING) {
            continue;
        }
        shift(board, cell, next, thing->motion->copies);
        if (next == player->cell) {
            meet(board, player, form);
        }
        if (!thing->motion->copies) {
            return next != player->cell ? next : GRID_NOWHERE;
        }
    }
    return GRID_NOWHERE;
}

void things_take_turn(struct board *board, struct player *player, int cell)
{
    uint8_t form = board_form(board, player, board->map->things[cell]);
    const struct land *thing = board->map->lands[form];
    if (thing->motion->choose == NULL) {
        return;
    }
    for (int steps = number_max(thing->speed, 1); steps > 0 && cell != GRID_NOWHERE; steps--) {
        cell = take_step(board, player, form, cell);
    }
}

static int compare_cells(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

/* A thing that has forms may take turns in one of them. */
static bool may_take_turns(const struct land *land)
{
    return land->motion != NULL && (land->motion->choose != NULL || land->case_count > 0);
}

/* Most cells hold no thing, so it searches for each kind, and then sorts its finds. */
int things_list(struct board *board)
{
    const struct map *map = board->map;
    int first = (int)map->cell_count;
    int count = 0;
    for (int land = 0; land < map->world->land_count; land++) {
        int left = may_take_turns(map->lands[land]) ? board->counts.held[land] : 0;
        for (int at = first - 1; left > 0; left--) {
            at = grid_find(map, at + 1, 2 * first, (uint8_t)land);
            board->waiting[count++] = at - first;
        }
    }
    if (count > 1) {
        qsort(board->waiting, (size_t)count, sizeof *board->waiting, compare_cells);
    }
    return count;
}
