/* The inside of a view, and how it takes each move in. Only the engine sees this. */
#pragma once

#include "base/arena.h"
#include "engine/known.h"
#include "treasure/view.h"

struct view {
    const struct game *game;
    struct world rules;
    struct census census;
    uint64_t warning_lands; /* the set of lands that have a warning */

    struct arena arena;
    struct board *board;    /* on the map as it shows */
    struct map *first_look; /* that map before the first move, for its portals to go by */
    struct jump *jumps;
    bool *visited;
    bool *listened;   /* for each cell, whether the player has stood there and heard its warnings */
    uint64_t *warned; /* for each cell, the set of lands that the player was warned of there */
    struct glimpse *glimpses;
    int glimpse_count;
    int game_number;
    uint8_t forms[GRID_VALUES]; /* the present form of each value */
    uint64_t reformed;          /* the set of lands to which the last move gave another form */

    struct clue *clues;
    size_t clue_capacity;
    int clue_count;
    struct alarm *alarms;
    size_t alarm_capacity;
    int alarm_count;
};

/* The game must outlive its view. */
void learning_create(struct view *view, const struct game *game);
void learning_free(struct view *view);

/* Each takes in what the player sees: at the start, and in the move that was made since `before`.
 */
void learning_start(struct view *view);
void learning_move(struct view *view, struct moment before);

/* Takes in what a cell holds now, if the cell has been seen. */
void learning_change(struct view *view, int cell);

/* Takes in the form that each land has now. */
void learning_forms(struct view *view);
