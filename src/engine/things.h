/* What things do in a move: they are pushed, they are met, and they take turns. Each function is
 * for a lively board, and takes a thing's form as the index of a land. */
#pragma once

#include "engine/board.h"

/* Whether a thing may step or be put on a cell. */
bool things_is_free(const struct board *board, const struct player *player, uint8_t form, int cell);

/* Whether a thing can be pushed off the cell next door. */
bool things_can_push(const struct board *board, const struct player *player, enum direction way);

/* Pushes it, before the player has left their own cell. */
void things_push(struct board *board, const struct player *player, enum direction way,
                 uint8_t form);

/* The thing on the player's cell acts on them, and is gone. */
void things_meet(struct board *board, struct player *player, uint8_t form);

/* Gives each thing its turn, for as long as the game goes on. */
void things_take_turns(struct board *board, struct player *player);
