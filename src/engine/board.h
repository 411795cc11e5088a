/* The move. Play, previews, the bots and the solver all make theirs here, each on its own board. */
#pragma once

#include "engine/rules.h"

/* One cell that a move entered. */
struct visit {
    int cell;
    uint8_t land; /* what the cell held */
    struct sight sight;
};

/* One entry of a board's log. */
struct change {
    int cell;
    uint8_t before;
    uint8_t after;
};

/* Where the player has found that the portal on some cell leads. */
struct jump {
    int exit; /* 0, which is a cell of the border, until that is found */
    uint8_t portal;
};

/* A point in a board's history, given by the lengths of its two logs. */
struct moment {
    int visits;
    int changes;
};

/* A map that moves change. It logs the visits and the changes, each with the oldest first. */
struct board {
    struct map *map;
    struct moment now;
    struct visit *visits;
    size_t visit_capacity;
    struct change *changes;
    size_t change_capacity;

    /* Portals go by the map as it was before the first move. A player in the fog has no such map,
     * but has a jump for each cell instead. Either may be NULL, and the board owns neither. */
    const struct map *fresh;
    const struct jump *jumps;

    bool *entered; /* for each cell, whether the move that is being made has entered it */
    bool unsure;   /* the fog, or a portal not yet taken, may have cut the last move short */
};

/* A board on a copy of a fresh map, which must outlive it. End it with board_free(). */
struct board board_of(const struct map *fresh);
void board_free(struct board *board);

/* Starts again, on another map of the same world. */
void board_restart(struct board *board, const struct map *fresh);

/* Every change to a cell is made here, so that it is logged. */
void board_set(struct board *board, int cell, uint8_t value);

/* Puts the map and the logs back as they were. */
void board_take_back(struct board *board, struct moment moment);

bool board_can_step(const struct board *board, const struct player *player, enum direction way);

/* How the game stands for a player who is between two moves. */
enum game_status board_judge(const struct board *board, const struct player *player);

/* Makes a whole move, whose step must be open, and tells how the game then stands. */
enum game_status board_move(struct board *board, struct player *player, enum direction way);

/* The same, but it changes only the player, and leaves the map as it was. */
enum game_status board_try(struct board *board, struct player *player, enum direction way);

/* What a step would do. */
struct preview {
    bool open;
    enum game_status status;
    struct player player; /* as it would leave them */
    int change;           /* of the energy, or the land's whole gain if only a limit cuts it */
    bool carried;         /* it would end somewhere else than next door */
    bool unsure;          /* it may go on into the unknown */
};
struct preview board_preview(struct board *board, const struct player *player, enum direction way);
