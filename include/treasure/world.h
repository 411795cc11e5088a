/* A world: the rules from which maps are dealt. It is plain data that the caller owns, and it must
 * outlive, unchanged, every dealer, map and game made from it. */
#ifndef TREASURE_WORLD_H
#define TREASURE_WORLD_H

#include <stdbool.h>
#include <stdint.h>

#include "treasure/geometry.h"
#include "treasure/land.h"

TREASURE_BEGIN_API

enum { WORLD_MAX_LANDS = 64, WORLD_MAX_SIDE = 1000, WORLD_MAX_ENERGY = 1000000 };
enum { WORLD_MAX_CELLS_WITH_THINGS = 2500, WORLD_MAX_PUZZLE_CELLS = 400, WORLD_MAX_DEPTH = 3 };

struct world_item {
    const char *name;
    const char *label;
    int start;            /* 0 to `max`, and at least 1 if it is vital */
    int max;              /* 1 to LAND_MAX_AMOUNT */
    const char *runs_out; /* makes it vital: told when the last is gone, which loses; or NULL */
    int each_move;        /* makes it a clock: added at the end of every move, within 0 and `max` */
    bool wraps;           /* a clock goes round, modulo `max` + 1, instead */
    bool hidden;          /* a person is never shown it */
};

struct world {
    const struct land *lands;
    int land_count; /* 1 to WORLD_MAX_LANDS */

    int width; /* each 1 to WORLD_MAX_SIDE */
    int height;
    const uint8_t *layout; /* a drawn map, as indexes into `lands` row by row, or NULL */
    bool winnable;         /* deal only maps that can be won */

    int energy;                    /* 1 to `max_energy` */
    int max_energy;                /* 1 to WORLD_MAX_ENERGY */
    struct position start;         /* on the map */
    const struct land *start_land; /* NULL leaves the start cell as dealt or drawn */

    const struct world_item *items;
    int item_count; /* 0 to LAND_MAX_ITEMS */
    bool fogless;   /* every cell shows from the start */

    /* Deal hunts that never need luck, which start with par plus the spare and not with `energy`.
     * Such a world is fogless and winnable, and has only what docs/hunts.md allows. */
    bool fair;
    int spare_energy;

    /* Beside a layout, the thing on each cell, or NULL for none. The whole may be NULL too. */
    const struct land *const *things;

    /* Deal puzzles whose shortest route has so many moves; or 0. Such a world is fogless and
     * winnable but not fair, has no disguise, and has few enough cells. */
    int shortest;
    int twists; /* and likewise those whose route turns back so often, with `shortest` or without */

    /* The game is won as soon as a move makes these conditions hold; or NULL. Its `is` is not used.
     * Such a world is fogless but not fair, has no disguise, and needs no land that wins. */
    const struct land_case *win;

    /* Deal hunts by logic, in which no step needs a guess. Such a world is winnable but not fair,
     * and has only what docs/hunts.md allows. */
    bool logic;
    bool sets_insights; /* Each map is to have just so many insights. */
    int insights;
    int depth; /* 1 to WORLD_MAX_DEPTH: the most counts that one step of the reasoning may take */
};

enum world_fault {
    WORLD_SOUND,
    WORLD_NO_WEIGHTS,  /* nothing fills the map */
    WORLD_BAD_START,   /* the start cell would not be an ordinary one */
    WORLD_NO_TREASURE, /* it has no `win`, and no land that wins can appear */
    WORLD_OVERCROWDED, /* the counts need more cells than there are */
    WORLD_TOO_LARGE    /* it has things, and more cells than are allowed with them */
};

/* Whether maps can be dealt from a world whose fields are each within their range. */
enum world_fault world_check(const struct world *world);

TREASURE_END_API

#endif
