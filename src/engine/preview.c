/* Trying a move on the map that the player knows. */
#include "engine/preview.h"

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
    struct outlook known = things_look_out(board, player, form, cell);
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
static bool is_risky(const struct board *board, const struct player *player, int cell)
{
    uint8_t form = board_form(board, player, board->map->things[cell]);
    const struct land *thing = board->map->lands[form];
    if (thing->motion->choose == NULL || thing->speed < 2 ||
        prospects_of(board, player, form, cell, thing->speed) !=
            (PROSPECT_MISSES | PROSPECT_CATCHES)) {
        return false;
    }
    struct player caught = *player;
    rules_visit(board->map->world, &caught, thing);
    return rules_judge(&caught) != GAME_PLAYING;
}

/* Whether that is so of any thing, as they take their turns. The board is left as it was. */
static bool has_risky_turn(struct board *board, struct player player)
{
    struct moment before = board->now;
    int count = board->fresh == NULL && board->map->has_turns ? things_list(board) : 0;
    bool risky = false;
    for (int i = 0; i < count && rules_judge(&player) == GAME_PLAYING; i++) {
        risky |= is_risky(board, &player, board->waiting[i]);
        things_take_turn(board, &player, board->waiting[i]);
    }
    board_take_back(board, before);
    return risky;
}

static bool leaves_the_known(const struct board *board, struct travel travel)
{
    return travel.heading == GRID_NOWHERE || board->map->cells[travel.heading] == GRID_FOG;
}

enum game_status preview_make(struct board *board, struct player *player, enum direction way,
                              bool *unsure)
{
    struct travel travel = move_travel(board, player, way);
    *unsure = leaves_the_known(board, travel);
    return *unsure ? rules_judge(player) : move_finish(board, player, travel);
}

struct preview preview_move(struct board *board, const struct player *player, enum direction way)
{
    struct preview preview = {move_is_possible(board, player, way), .player = *player};
    if (!preview.open) {
        return preview;
    }
    struct moment before = board->now;
    struct player *after = &preview.player;
    struct travel travel = move_travel(board, after, way);
    preview.unsure = leaves_the_known(board, travel);
    preview.risky = !preview.unsure && has_risky_turn(board, *after);
    preview.status = preview.unsure ? rules_judge(after) : move_finish(board, after, travel);
    preview.change = after->energy - player->energy;
    preview.carried = after->cell != player->cell + board->map->offsets[way];
    if (board->now.visits == before.visits + 1) {
        const struct effect *effect = &board->map->effects[board->visits[before.visits].land];
        preview.change = effect->varies ? preview.change : effect->gain;
    }
    board_take_back(board, before);
    return preview;
}
