/* The inside of a player: a plain value, so a search tries a move on a copy. */
#pragma once

#include "treasure/game.h"
#include "treasure/player.h"

struct player {
    int cell;
    int stride; /* the map's, to tell the position from the cell */
    int energy;
    int max_energy;
    enum game_status fate; /* GAME_PLAYING, until a visit ends the game */
};
