/* What things do in a move. */
#include "engine/things.h"

#include <string.h>

#include "base/number.h"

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
    static const struct player empty_handed;
    const struct map *map = board->map;
    const struct land *thing = map->lands[form];
    const struct land *ground = ground_at(board, player, cell);
    if (ground == NULL || ground->type->blocks || ground->type->wins || ground->type->kills ||
        map->things[cell] != GRID_NO_THING || (cell == player->cell && thing->type->blocks)) {
        return false;
    }
    return rules_meets(map->world, &empty_handed, ground) &&
           (thing->keeps_to == 0 || (thing->keeps_to & grid_set_of(map->world, ground)) != 0);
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
 * so that is asked of a stand-in. */
static int glide(struct board *board, const struct player *player, uint8_t form, int cell,
                 enum direction way)
{
    const struct map *map = board->map;
    const struct land *ground = ground_at(board, player, cell);
    if (ground->filled != NULL || !map->effects[grid_value(map->world, ground)].carries) {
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

/* The thing on the player's cell acts on them, and is gone. */
static void meet(struct board *board, struct player *player, uint8_t form)
{
    set_thing(board, player->cell, GRID_NO_THING);
    board_visit(board, player, form);
}

bool things_give_way(struct board *board, struct player *player, enum direction way)
{
    const struct map *map = board->map;
    int next = player->cell + map->offsets[way];
    uint8_t form = board_form(board, player, map->things[next]);
    if (form != GRID_NO_THING && map->lands[form]->motion->pushed) {
        push(board, player, way, form);
    } else if (form != GRID_NO_THING) {
        player->cell = next;
        meet(board, player, form);
    }
    return rules_judge(player) == GAME_PLAYING;
}

static struct outlook look_out(const struct board *board, const struct player *player, uint8_t form,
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

/* What may come of a thing's turn. A set of these has a bit for each. */
enum prospect { PROSPECT_MISSES = 1, PROSPECT_CATCHES = 2 };

/* The prospects of a thing with so many steps left, if each cell in the fog may be free or not. */
static unsigned prospects_of(const struct board *board, const struct player *player, uint8_t form,
                             int cell, int steps)
{
    const struct map *map = board->map;
    int distance = position_distance(grid_position(map->stride, cell), player_position(player));
    if (distance == 0 || distance > steps) {
        return distance == 0 ? PROSPECT_CATCHES : PROSPECT_MISSES;
    }
    unsigned fog = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + map->offsets[way];
        fog |= map->cells[next] == GRID_FOG && map->things[next] == GRID_NO_THING ? 1U << way : 0;
    }
    const struct land *thing = map->lands[form];
    struct outlook known = look_out(board, player, form, cell);
    unsigned prospects = 0;
    unsigned ways = 0;
    for (unsigned guess = 0; guess <= fog; guess++) {
        struct outlook guessed = {known.east, known.south, known.free_ways | (guess & fog)};
        unsigned chosen = thing->motion->choose(thing, guessed);
        prospects |= chosen == 0 ? PROSPECT_MISSES : 0;
        ways |= chosen;
    }
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        if ((ways & 1U << way) != 0) {
            prospects |= prospects_of(board, player, form, cell + map->offsets[way], steps - 1);
        }
    }
    return prospects;
}

/* Whether it depends on the fog if a thing's turn ends the game. Only a fast thing can cross the
 * fog and reach the player in one turn, since the player sees their neighbours. */
static bool is_risky(const struct board *board, const struct player *player, uint8_t form, int cell)
{
    int speed = board->map->lands[form]->speed;
    if (board->fresh != NULL || speed < 2 || !rules_has_speed(board->map->lands[form]) ||
        prospects_of(board, player, form, cell, speed) != (PROSPECT_MISSES | PROSPECT_CATCHES)) {
        return false;
    }
    struct player caught = *player;
    rules_visit(board->map, &caught, form);
    return rules_judge(&caught) != GAME_PLAYING;
}

/* Takes one step of a turn. Returns where the thing is then, or GRID_NOWHERE if it is done. */
static int take_step(struct board *board, struct player *player, uint8_t form, int cell)
{
    const struct land *thing = board->map->lands[form];
    unsigned ways = thing->motion->choose(thing, look_out(board, player, form, cell));
    if (ways == 0 && thing->turns != NULL) {
        set_thing(board, cell, grid_value(board->map->world, thing->turns));
    }
    for (int way = 0; way < DIRECTION_COUNT && rules_judge(player) == GAME_PLAYING; way++) {
        int next = cell + board->map->offsets[way];
        if ((ways & 1U << way) == 0) {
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

/* The things are listed first, so that none has two turns, and a new copy has none. Most cells hold
 * none, and strspn() passes over those many times as fast as a loop would. */
void things_take_turns(struct board *board, struct player *player)
{
    const struct map *map = board->map;
    int count = board->counts.things;
    for (int i = 0, cell = 0; i < count; i++, cell++) {
        cell += (int)strspn((const char *)&map->things[cell], (char[]){GRID_NO_THING, '\0'});
        board->waiting[i] = cell;
    }
    for (int i = 0; i < count && rules_judge(player) == GAME_PLAYING; i++) {
        int cell = board->waiting[i];
        uint8_t form = board_form(board, player, map->things[cell]);
        const struct land *thing = map->lands[form];
        int steps = thing->motion->choose != NULL ? number_max(thing->speed, 1) : 0;
        board->risky |= is_risky(board, player, form, cell);
        while (steps-- > 0 && cell != GRID_NOWHERE) {
            cell = take_step(board, player, form, cell);
        }
    }
}
