/* The rules written a second time, as plainly as can be and sharing no code with the engine, and
 * small random worlds that mix everything. */
#ifndef SUPPORT_MODEL_H
#define SUPPORT_MODEL_H

#include "engine/random.h"
#include "treasure/treasure.h"

enum { MODEL_WIDTH = 4, MODEL_HEIGHT = 4, MODEL_CELLS = 16, MODEL_LANDS = 9, MODEL_ITEMS = 2 };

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

struct model_world {
    struct world world;
    struct land lands[MODEL_LANDS];
    enum model_kind kinds[MODEL_LANDS];
    struct world_item items[MODEL_ITEMS];
    uint8_t layout[MODEL_CELLS];
};

/* All bytes, so that states can be compared whole. */
struct model {
    uint8_t cells[MODEL_CELLS];
    uint8_t at;
    uint8_t energy;
    uint8_t items[MODEL_ITEMS];
    uint8_t status;
};

void model_make_world(struct model_world *made, struct random *random);
struct model model_start(const struct model_world *made);

/* The cell one step away, or -1. */
int model_neighbor(int cell, int way);

/* Returns a bit for each cell visited: none if the step is not open. */
unsigned model_step(const struct model_world *made, struct model *model, int way);

/* The moves of the shortest win, by trying every state, or 0 if there is none. */
int model_shortest(const struct model_world *made);

#endif
