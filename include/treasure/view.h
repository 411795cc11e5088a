/* What the player knows of a game. A bot is given this and nothing more.
 *
 * The player has seen every cell stood on, their neighbours, and what visits revealed. Undo does
 * not unsee them. A land that looks like another shows as that one until it is visited.
 * Every land is given in its present form, and things show through the fog. */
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
    struct position position;  /* where it ended */
    int energy;                /* what was left */
    const struct land *land;   /* what was visited last, before it became anything else, */
    struct sight sight;        /* and what that showed */
    int visit_count;           /* more than 1 if the player was carried, or met a thing */
    int items[LAND_MAX_ITEMS]; /* what was left of each */
    bool waited; /* then `direction` means nothing, and `land` is NULL unless a thing was met */
};

struct move_visit {
    struct position position;
    const struct land *land;
    struct sight sight;
};

/* What was told of the nearest treasure, or by a counter, and where. */
struct clue {
    struct position position;
    struct bearing bearing; /* both parts 0 if the map holds no treasure */
    int distance;           /* -1 if it holds none */
    bool has_bearing;       /* whether each was told; what was not is 0 */
    bool has_distance;
    const struct land *land; /* that told it */
    int answer; /* a counter's number, or its type's `answer`; -1 if the map holds no treasure */
};

/* The world's rules, less its drawn layout, and with the energy that this game started with. */
const struct world *view_rules(const struct view *view);
const struct player *view_player(const struct view *view);
enum game_status view_status(const struct view *view);

/* The thing one step away, or else the ground; or NULL at the edge. */
const struct land *view_neighbor(const struct view *view, enum direction direction);
bool view_can_step(const struct view *view, enum direction direction);

/* A bit for each of the world's lands that lies next door and has a warning. */
uint64_t view_warnings(const struct view *view);

/* The moves that have not been undone, oldest first. */
int view_move_count(const struct view *view);
struct move view_move(const struct view *view, int index);
struct move_visit view_move_visit(const struct view *view, int index, int visit);

/* The ground now at a position, or NULL in the fog or off the map. Fog and disguises lift when the
 * game ends, but view_has_seen() still tells what was found out in play. */
const struct land *view_land_at(const struct view *view, struct position position);
bool view_has_seen(const struct view *view, struct position position);

/* The thing that lies on top of that, or NULL. */
const struct land *view_thing_at(const struct view *view, struct position position);

/* The clues read so far, oldest first. */
int view_clue_count(const struct view *view);
struct clue view_clue(const struct view *view, int index);

TREASURE_END_API

#endif
