/* The inside of a player. */
#pragma once

#include "treasure/game.h"
#include "treasure/player.h"

/* A player holds no pointers, so a search can try a move on a copy. */
struct player {
    int cell;
    int stride; /* the map's, to tell the position from the cell */
    int energy;
    int max_energy;
    enum game_status fate; /* GAME_PLAYING, until a visit ends the game */
    int items[LAND_MAX_ITEMS];
};

/* The player at the start of a game, with the world's energy or with a map's own. */
struct player player_new(const struct world *world);
struct player player_on(const struct map *map);
