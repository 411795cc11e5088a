/* The rules written a second time, as plainly as can be and sharing no code with the engine, and
 * small random worlds that mix everything. */
#ifndef SUPPORT_MODEL_H
#define SUPPORT_MODEL_H

#include "base/random.h"
#include "treasure/treasure.h"

enum { MODEL_WIDTH = 4, MODEL_HEIGHT = 4, MODEL_CELLS = 16, MODEL_ITEMS = 3 };

/* The ground comes first among the lands, and the things after it. */
enum { MODEL_GROUNDS = 9, MODEL_LANDS = 14, MODEL_NOTHING = 255, MODEL_WAIT = 4 };

enum model_kind {
    MODEL_PLAIN,
    MODEL_RUINS,
    MODEL_BARRIER,
    MODEL_HAZARD,
    MODEL_ICE,
    MODEL_CURRENT,
    MODEL_PORTAL,
    MODEL_HALVER, /* these two are types from outside: one halves the energy, */
    MODEL_SLOPE,  /* and one costs its x, and carries south from odd columns */
    MODEL_KINDS
};

enum model_motion {
    MODEL_STILL,
    MODEL_PUSHED,
    MODEL_MARCH,
    MODEL_CHASE,
    MODEL_FLEE,
    MODEL_SPREAD,
    MODEL_MOTIONS
};

struct model_world {
    struct world world;
    struct land lands[MODEL_LANDS];
    enum model_kind kinds[MODEL_LANDS];
    struct world_item items[MODEL_ITEMS];
    uint8_t layout[MODEL_CELLS];
    const struct land *things[MODEL_CELLS];
    enum model_motion motions[MODEL_LANDS];
    struct land_case cases[MODEL_LANDS][2];
    struct land_case win;
    bool can_wait;
};

/* All bytes, so that states can be compared whole. */
struct model {
    uint8_t cells[MODEL_CELLS];
    uint8_t things[MODEL_CELLS];
    uint8_t at;
    uint8_t energy;
    uint8_t items[MODEL_ITEMS];
    uint8_t status;
};

/* Only a lively world has forms, a clock and things. */
void model_make_world(struct model_world *made, struct random *random, bool lively);

/* A lively world that is mostly a yard of things to push, and is won by covering one land. */
void model_make_yard(struct model_world *made, struct random *random);
struct model model_start(const struct model_world *made);

/* The cell one step away, or -1. */
int model_neighbor(int cell, int way);

/* The form of a land, or MODEL_NOTHING for that. */
int model_form(const struct model_world *made, const struct model *model, int land);

/* Returns whether the move can be made, and adds a bit to `visited` for each cell that it visits.
 */
bool model_move(const struct model_world *made, struct model *model, int way, unsigned *visited);

/* The moves of the shortest win, by trying every state, or 0 if there is none; or -1 if there are
 * too many states. */
int model_shortest(const struct model_world *made);

/* The same, showing a watcher each move that it tries on the way. */
typedef void (*model_watcher)(void *context, const struct model *before, const struct model *after);
int model_explore(const struct model_world *made, model_watcher watch, void *context);

#endif
