/* Trying a move on the map that the player knows, where fog can make its outcome unsure. */
#pragma once

#include "engine/move.h"

/* Makes a move as far as the known map tells. If it goes on into the fog, or through a portal that
 * was never taken, it stops there and sets `unsure`. */
enum game_status preview_make(struct board *board, struct player *player, enum direction way,
                              bool *unsure);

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
struct preview preview_move(struct board *board, const struct player *player, enum direction way);
