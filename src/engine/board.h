/* A board is a map that moves can change, with a log by which the changes can be taken back. Play,
 * previews, the bots and the searches each have a board of their own. */
#pragma once

#include "engine/grid.h"
#include "engine/rules.h"

/* One cell that a move entered, or one thing that the player met. */
struct visit {
    int cell;
    uint8_t land; /* in the form that it had */
    struct sight sight;
};

/* One change to either layer of the map. */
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

/* On a map with forms or things these are kept up to date, so that no condition needs a look at
 * every cell. */
struct counts {
    int things;
    int bare[GRID_VALUES]; /* for each ground, how many of its cells have no thing on them */
    int held[GRID_VALUES]; /* for each land, how many cells of either layer hold it */
};

struct board {
    struct map *map;
    struct counts counts;
    struct moment now;
    struct visit *visits; /* the two logs, with the oldest entry first */
    size_t visit_capacity;
    struct change *changes;
    size_t change_capacity;

    /* Portals go by the map as it was before the first move. A player in the fog does not know that
     * map, but remembers a jump for each cell. Either may be NULL, and the board owns neither. */
    const struct map *fresh;
    const struct jump *jumps;

    bool *entered; /* for each cell, whether the present ride or push has entered it */
    int *waiting;  /* room to list the things that are waiting for their turns */
};

/* A board on a copy of a fresh map, which must outlive it. End it with board_free(). */
struct board board_of(const struct map *fresh);
void board_free(struct board *board);

/* Each starts again with empty logs: on a fresh map of the same world, or as another board is. */
void board_restart(struct board *board, const struct map *fresh);
void board_assign(struct board *board, const struct board *source);

/* Changes a cell of either layer, and logs that. */
void board_set(struct board *board, int cell, uint8_t value);

/* Lets a land act on the player, and logs that. Returns the carry that the land asks for. */
int board_visit(struct board *board, struct player *player, uint8_t land);

/* Puts the map and the logs back as they were. */
void board_take_back(struct board *board, struct moment moment);

/* Whether all the conditions of a case hold. */
bool board_holds(const struct board *board, const struct player *player,
                 const struct land_case *when);

/* The form of a land that has cases: that of the first case that holds, or else the land itself. */
uint8_t board_choose_form(const struct board *board, const struct player *player, uint8_t value);

/* The form that any value has now. */
static inline uint8_t board_form(const struct board *board, const struct player *player,
                                 uint8_t value)
{
    return board->map->has_forms[value] ? board_choose_form(board, player, value) : value;
}

/* Ground admits the player if it is on the map and no barrier, and they hold what it needs. */
static inline bool board_admits(const struct board *board, const struct player *player, int cell)
{
    const struct map *map = board->map;
    uint8_t ground = board_form(board, player, map->cells[cell]);
    return map->open[ground] && rules_meets(map->world, player, map->lands[ground]);
}

/* A cell is open if its ground admits the player, and no barrier lies on it. */
static inline bool board_is_open(const struct board *board, const struct player *player, int cell)
{
    uint8_t thing = board->map->things[cell];
    return board_admits(board, player, cell) &&
           (thing == GRID_NO_THING || board->map->open[board_form(board, player, thing)]);
}
