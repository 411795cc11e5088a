/* The inside of a game. Only the engine sees this, since it holds what the player must not know. */
#pragma once

#include "engine/learning.h"

/* How things stood before a move, and which move it was. */
struct snapshot {
    struct player player;
    enum direction direction;
    struct moment moment;
};

struct game {
    struct board board; /* its `fresh` is the map as it was dealt */
    struct player player;
    enum game_status status;
    struct snapshot *history; /* one for each move that has not been undone */
    size_t history_capacity;
    int move_count;
    struct view view;
};
