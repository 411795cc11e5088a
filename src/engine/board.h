/* The move. Play, previews, the bots and the solver all make theirs here, each on its own board. */
#pragma once

#include "engine/jumps.h"
#include "engine/rules.h"

struct visit {
    int cell;
    uint8_t land; /* what the cell held */
    struct sight sight;
};

/* A map that moves change, and the visits that changed it, oldest first. */
struct board {
    struct map *map;
    struct jumps *jumps;
    bool *entered; /* the cells of the move being made */
    bool unsure;   /* set by a move that fog, or an exit not known, may have cut short */
    struct visit *visits;
    size_t visit_count;
    size_t visit_capacity;
};

/* Where a search begins. It moves on the board, and leaves it as it was. */
struct origin {
    struct board *board;
    struct player player;
};

/* A board on a copy of a fresh map. End it with board_free(). */
struct board board_of(const struct map *map);
void board_free(struct board *board);

/* Starts afresh, on the cells that the board's map holds now. */
void board_begin(struct board *board);

bool board_can_step(const struct board *board, const struct player *player, enum direction way);

/* Makes a move, whose step must be open, and tells how it leaves the player. */
enum game_status board_move(struct board *board, struct player *player, enum direction way);

/* Puts the lands back as they were after the first `visit_count` visits. */
void board_take_back(struct board *board, size_t visit_count);

/* A move that changes the player, but leaves the board as it was. */
enum game_status board_try(struct board *board, struct player *player, enum direction way);
