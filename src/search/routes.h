/* A search over whole routes, each with its own changed cells and items. The dealer's test and the
 * solver differ only in which routes they take for alike, and which they try first. */
#pragma once

#include "engine/board.h"

enum answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN };

struct route {
    enum direction *steps; /* from malloc(), or NULL for no route */
    int length;
};

/* Where a route has got to. */
struct route_end {
    uint64_t likeness; /* a hash of its items and changed cells; two that clash are taken as one */
    int cell;
    int energy;
    int steps;
    int parent;
    int last_change;
    uint8_t direction; /* of its last step */
    uint8_t finds;     /* the cells that it changed in moves that changed its items, up to 63 */
};

enum { ROUTES_RANK_BITS = 43, ROUTES_ENERGY_BITS = 20, ROUTES_DROP = -1 };

/* Of two routes that are alike and end on one cell, the later matters only with more energy. */
struct strategy {
    int most_energy;                /* more than this counts as no more, */
    int most_items[LAND_MAX_ITEMS]; /* and likewise for each item */
    bool every_change;              /* if not, only its finds make a route unlike another */
    bool tireless;                  /* each move starts with full energy */

    /* Below 2^ROUTES_RANK_BITS. The highest is tried first, and of equals the newest. */
    int64_t (*rank)(const struct strategy *strategy, const struct route_end *end, bool wins);
    const void *context;
};

/* On ANSWER_YES, fills in `route`. Takes one from `budget` for each route that it keeps, each cell
 * that a move is carried over, and each 16 changed cells of a route that it goes on from. Gives up
 * at 0. */
enum answer routes_search(struct origin origin, const struct strategy *strategy, int64_t *budget,
                          struct route *route);
