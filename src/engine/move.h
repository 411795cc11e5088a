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

/* What a move would do. */
struct preview {
    bool open; /* it is possible; if not, the rest means nothing */
    enum game_status status;
    struct player player; /* as it would leave them */
    int change;           /* of the energy; for a single visit, before it is held to its limits */
    bool carried;         /* it would end somewhere else than next door */
    bool unsure;          /* it may go on into the unknown */
    bool risky;           /* a thing may end the game, or may not, by way of the fog */
};

/* Makes the move on a copy of the player, and takes it back. */
struct preview move_preview(struct board *board, const struct player *player, enum direction way);
