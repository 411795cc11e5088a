/* What the player knows of a game: all that a face or a bot is given.
 *
 * The player has seen every cell stood on, their neighbours, and what visits revealed. Undo does
 * not unsee them. The fog is worked out only when someone asks, which is why some questions take a
 * view that is not const. */
#ifndef TREASURE_VIEW_H
#define TREASURE_VIEW_H

#include <stdbool.h>

#include "treasure/game.h"
#include "treasure/geometry.h"
#include "treasure/land.h"
#include "treasure/player.h"
#include "treasure/world.h"

TREASURE_BEGIN_API

struct move {
    enum direction direction;
    struct position position; /* where it ended */
    int energy;               /* what was left */
    const struct land *land;  /* what was visited, before it became anything else */
    struct sight sight;
};

/* A bearing of the nearest treasure, and where it was read. */
struct clue {
    struct position position;
    struct bearing bearing; /* both parts 0 if the map holds no treasure */
};

/* The world's rules, less its drawn layout. */
const struct world *view_rules(const struct view *view);
const struct player *view_player(const struct view *view);
enum game_status view_status(const struct view *view);

/* The land one step away, or NULL at the edge. */
const struct land *view_neighbor(const struct view *view, enum direction direction);
bool view_can_step(const struct view *view, enum direction direction);

/* The moves that stand, oldest first. */
int view_move_count(const struct view *view);
struct move view_move(const struct view *view, int index);

/* The land now at a position, or NULL in the fog or off the map. The fog lifts when the game ends,
 * but view_has_seen() still tells what was found out in play. */
const struct land *view_land_at(struct view *view, struct position position);
bool view_has_seen(struct view *view, struct position position);

/* The bearings read so far, oldest first. */
int view_clue_count(struct view *view);
struct clue view_clue(struct view *view, int index);

TREASURE_END_API

#endif
