/* A move. Play, previews, the bots and the searches all make theirs with move_make(). */
#pragma once

#include "engine/board.h"
#include "engine/player.h"
#include "engine/things.h"
#include "treasure/game.h"

/* Whether a move can be made, be it a step, a push or a wait. */
static inline bool move_is_possible(const struct board *board, const struct player *player,
                                    enum direction way)
{
    if (way == DIRECTION_WAIT) {
        return board->map->has_turns;
    }
    int next = player->cell + board->map->offsets[way];
    return board_is_open(board, player, next) ||
           (board->map->things[next] != GRID_NO_THING && things_can_push(board, player, way));
}

/* Whether no step can be taken. */
bool move_is_hemmed_in(const struct board *board, const struct player *player);

/* How the game stands for a player who is between two moves. */
enum game_status move_judge(const struct board *board, const struct player *player);

/* Makes a whole move, which must be possible, and tells how the game then stands. */
enum game_status move_make(struct board *board, struct player *player, enum direction way);

/* A move has two halves: the player travels, and then the world answers. */
struct travel {
    enum direction way;
    int from;
    int first_change; /* of the board's log */
    bool carried;
    int heading; /* the last cell that it made for; GRID_NOWHERE if a portal's exit is not known */
};
struct travel move_travel(struct board *board, struct player *player, enum direction way);
enum game_status move_finish(struct board *board, struct player *player, struct travel travel);
