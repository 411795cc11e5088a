/* The inside of a game and its view, shared by game.c and view.c. */
#pragma once

#include "engine/board.h"
#include "treasure/view.h"

struct view {
    const struct game *game;
    struct world rules;

    bool begun; /* false until someone asks about the fog; what follows is stale till then */
    size_t visits_seen; /* how many of the game's visits it takes in */
    struct board known; /* the map as the player knows it */
    struct clue *clues;
    size_t clue_capacity;
    int clue_count;
    uint64_t *nearest; /* for each cell, its nearest treasure; worked out for the first clue */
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
    struct view view;
};

/* Takes back the game's visits after the first `visit_count`. What they showed stays seen. */
void view_take_back(struct view *view, struct board *board, size_t visit_count);
