/* The inside of a game and its view, shared by game.c and view.c. */
#pragma once

#include "engine/board.h"
#include "engine/known.h"

struct view {
    struct game *game;
    struct world rules;
    bool begun;     /* false until someone asks about the fog; `known` is stale till then */
    int moves_seen; /* how many of the game's moves it takes in */
    struct known known;
};

/* How a move left the player. */
struct footprint {
    int cell;
    int energy;
    int visit_count; /* of all the moves so far */
    enum direction direction;
};

struct game {
    const struct map *dealt;
    struct board board;
    struct player player;
    enum game_status status;
    struct footprint *moves;
    size_t move_capacity;
    int move_count;
    int *items; /* what each move left of each item */
    size_t item_capacity;
    struct view view;
};

/* How many visits the first so many moves made. */
static inline size_t game_visits_in(const struct game *game, int move_count)
{
    return move_count > 0 ? (size_t)game->moves[move_count - 1].visit_count : 0;
}
