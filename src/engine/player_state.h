/* The inside of a player: a plain value, so a search tries a move on a copy. */
#pragma once

#include "treasure/game.h"
#include "treasure/player.h"
#include "treasure/world.h"

struct player {
    int cell;
    int stride; /* the map's, to tell the position from the cell */
    int energy;
    int max_energy;
    enum game_status fate; /* GAME_PLAYING, until a visit ends the game */
    int items[LAND_MAX_ITEMS];
};

/* The player at the start of a game. */
struct player player_new(const struct world *world);
