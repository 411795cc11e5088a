/* A game: one player on one map, a step at a time. */
#ifndef TREASURE_GAME_H
#define TREASURE_GAME_H

#include <stdbool.h>

#include "treasure/geometry.h"
#include "treasure/map.h"

TREASURE_BEGIN_API

struct game;
struct view;

enum game_status {
    GAME_PLAYING,
    GAME_WON,
    GAME_EXHAUSTED,
    GAME_TRAPPED,
    GAME_QUIT,
    GAME_KILLED, /* by a hazard */
    GAME_RAN_OUT /* of a vital item */
};

/* Only STEP_MOVED changes the game. STEP_SHUT means that the player lacks what the land needs. */
enum step_result { STEP_MOVED, STEP_EDGE, STEP_BLOCKED, STEP_GAME_OVER, STEP_SHUT };

/* The game never changes `map`, which must last while it is played. Free with game_destroy(). */
struct game *game_create(const struct map *map);
void game_destroy(struct game *game);

/* Starts afresh on a map of the same world, reusing the game's memory. */
void game_restart(struct game *game, const struct map *map);

enum game_status game_status(const struct game *game);
enum step_result game_step(struct game *game, enum direction direction);

/* Lets a move pass. It gives STEP_BLOCKED in a world with no clock, and no thing that moves. */
enum step_result game_wait(struct game *game);

/* Gives up a game that is still in play. */
void game_quit(struct game *game);

/* Takes back the last move, even a final one. Returns false if there is none. */
bool game_undo(struct game *game);

/* What the player knows. The game owns the view, and keeps it up to date. */
struct view *game_view(struct game *game);

TREASURE_END_API

#endif
