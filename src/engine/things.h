/* What things do in a move: they are pushed, they are met, and they take turns. */
#pragma once

#include "engine/board.h"

/* Whether a thing in some form may step or be put on a cell. */
bool things_is_free(const struct board *board, const struct player *player, uint8_t form, int cell);

/* Whether a cell holds a thing of the kind that is pushed, on ground that the player may enter. */
bool things_is_pushed(const struct board *board, const struct player *player, int cell);

/* Whether such a thing lies next door, and the cell beyond takes it. */
bool things_can_push(const struct board *board, const struct player *player, enum direction way);

/* Deals with a thing, in some form, on the cell that the player has just stepped into. It is pushed
 * on, or else it is met: it acts on the player, and is gone. */
void things_give_way(struct board *board, struct player *player, enum direction way, uint8_t form);

/* Lists the cells of the things that may take turns in the board's `waiting`, in row order, and
 * returns how many there are. Then each is given its turn. */
int things_list(struct board *board);
void things_take_turn(struct board *board, struct player *player, int cell);

/* What a thing in some form knows, on a cell, as it chooses a step. */
struct outlook things_look_out(const struct board *board, const struct player *player, uint8_t form,
                               int cell);

/* Whether a land, which may be NULL, is a thing of the kind that is pushed. */
static inline bool things_can_be_pushed(const struct land *land)
{
    return land != NULL && land->motion != NULL && land->motion->pushed;
}
