/* The inside of a game and its view, shared by game.c and view.c. */
#ifndef ENGINE_GAME_STATE_H
#define ENGINE_GAME_STATE_H

#include <stddef.h>

#include "engine/reach.h"
#include "engine/rules.h"
#include "treasure/view.h"

struct view {
    const struct game *game;
    struct world rules;

    bool begun;     /* false until someone asks about the fog; what follows is stale till then */
    int moves_seen; /* how many of the game's moves it takes in */
    bool *seen;     /* for each cell of the map */
    struct clue *clues;
    size_t clue_capacity;
    int clue_count;
    uint64_t *nearest; /* for each cell, its nearest treasure; worked out for the first clue */
};

/* As little of a move as will do, since the simulator makes millions. view_move() tells the rest.
 */
struct footprint {
    int cell;
    int energy;
    uint8_t land;
    uint8_t direction;
};

struct game {
    const struct map *dealt;
    struct map *map; /* as it is now, after `becomes` */
    struct player player;
    enum game_status status;
    int cell; /* the player's */
    struct footprint *moves;
    size_t move_capacity;
    int move_count;
    struct view view;
};

/* Brings the fog and the clues up to date with the game's moves. */
void view_catch_up(struct view *view);

/* The game as it stands, for a search that may see the whole map. */
struct origin game_origin(const struct game *game);

#endif
