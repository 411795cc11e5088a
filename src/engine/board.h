/* A map that moves change, and the move itself. Play, previews, the bots and the solver all make
 * theirs here, each on its own board. */
#pragma once

#include "engine/rules.h"

/* One cell that a move entered, or one thing that the player met. */
struct visit {
    int cell;
    uint8_t land; /* in the form that it had */
    struct sight sight;
};

/* One entry of a board's log. Its cell is in either layer of the map. */
struct change {
    int cell;
    int from; /* for a thing that has moved or spread here, the cell that it came from; or else 0 */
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

/* A lively board keeps count as it changes, so that `covered` needs no look at the map. */
struct counts {
    int things;
    int bare[GRID_VALUES]; /* for each ground, how many of its cells have no thing on them */
};

/* A board logs the visits and the changes, each with the oldest first. */
struct board {
    struct map *map;
    struct counts counts;
    struct moment now;
    struct visit *visits;
    size_t visit_capacity;
    struct change *changes;
    size_t change_capacity;

    /* Portals go by the map as it was before the first move. A player in the fog has no such map,
     * but has a jump for each cell instead. Either may be NULL, and the board owns neither. */
    const struct map *fresh;
    const struct jump *jumps;

    bool *entered; /* for each cell, whether the present ride or push has entered it */
    int *waiting;  /* room to list the things that are waiting for their turns */
    bool frozen;   /* things take no turns, for a plan that goes by the map as it now shows */
    bool unsure;   /* the fog, or a portal not yet taken, may have cut the last move short */
    bool risky;    /* whether a thing ended the game in that move depends on what the fog hides */
};

/* A board on a copy of a fresh map, which must outlive it. End it with board_free(). */
struct board board_of(const struct map *fresh);
void board_free(struct board *board);

/* Starts again, on another map of the same world. */
void board_restart(struct board *board, const struct map *fresh);

/* Every change to a cell is made here, so that it is logged. */
void board_set(struct board *board, int cell, uint8_t value);

/* Every visit is made here too. Returns the carry that the land asks for. */
int board_visit(struct board *board, struct player *player, uint8_t land);

/* Puts the map and the logs back as they were. */
void board_take_back(struct board *board, struct moment moment);

/* The form that a value has now, which is most often the value itself. */
uint8_t board_form(const struct board *board, const struct player *player, uint8_t value);

/* Ground admits the player if it is on the map and no barrier, and they hold what it needs. A cell
 * is open if, besides, no barrier lies on it. */
bool board_admits(const struct board *board, const struct player *player, int cell);
bool board_is_open(const struct board *board, const struct player *player, int cell);

/* The rest are in move.c. This one tells whether a move can be made, be it a push or a wait. */
bool board_can_step(const struct board *board, const struct player *player, enum direction way);

/* Whether no step can be taken. */
bool board_is_hemmed_in(const struct board *board, const struct player *player);

/* How the game stands for a player who is between two moves. */
enum game_status board_judge(const struct board *board, const struct player *player);

/* Makes a whole move, which must be one that can be made, and tells how the game then stands. */
enum game_status board_move(struct board *board, struct player *player, enum direction way);

/* The same, but it changes only the player, and leaves the map as it was. */
enum game_status board_try(struct board *board, struct player *player, enum direction way);

/* What a move would do. */
struct preview {
    bool open;
    enum game_status status;
    struct player player; /* as it would leave them */
    int change;           /* of the energy, or the land's whole gain if only a limit cuts it */
    bool carried;         /* it would end somewhere else than next door */
    bool unsure;          /* it may go on into the unknown */
    bool risky;           /* a thing may end the game, or may not, by way of the fog */
};
struct preview board_preview(struct board *board, const struct player *player, enum direction way);
