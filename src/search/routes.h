/* A best-first search over routes. A route's state is more than a cell: it has its own energy,
 * items and changed cells. The dealer's trial and the solver are both this search, each with its
 * own strategy. */
#pragma once

#include "engine/board.h"
#include "engine/census.h"
#include "engine/player.h"
#include "treasure/game.h"

enum answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN };

struct route {
    enum direction *steps; /* from malloc(), or NULL for no route */
    int length;
};

/* Where a search begins. It moves on the board, and leaves it as it was. */
struct origin {
    struct board *board;
    struct player player;
    bool heeds_no_dead_cells; /* The maps of some worlds depend on a search that prunes nothing. */
};

/* A node of the search: the state in which one route ends. */
struct route_end {
    uint64_t hash; /* of its items and changed cells; a clash makes two routes count as alike */
    int cell;
    int energy;
    int items[LAND_MAX_ITEMS];
    int steps;
    int parent;        /* the node that it goes on from */
    int last_change;   /* in the search's tree of changes */
    uint8_t direction; /* of its last step */

    /* How much ground it changed in moves that traded items, and how much it took away of the land
     * that must be gone. */
    uint16_t finds;
};

enum { ROUTES_RANK_BITS = 43, ROUTES_ENERGY_BITS = 20, ROUTES_DROP = -1 };
enum { ROUTES_CHANGES_PER_STEP = 16 }; /* Making so many costs as much as keeping one route. */

/* Two routes are alike if they end on one cell with one hash. The search goes on from the second
 * only if it has more energy than the first had. */
struct strategy {
    int most_energy;                /* more than this counts as no more */
    int most_items[LAND_MAX_ITEMS]; /* and likewise for each item */
    bool every_change;              /* the hash covers every changed cell, and not only the finds */
    bool tireless;                  /* each move starts with full energy */

    /* Gives ROUTES_DROP, or a priority below 2^ROUTES_RANK_BITS. The highest is tried first, and of
     * equals the newest. */
    int64_t (*rank)(const struct strategy *strategy, const struct route_end *end, bool wins);
    const void *context;
};

/* On ANSWER_YES, fills in `route`. Takes one from `budget` for each route that it keeps, the cost
 * of each move, and one for each 16 changed cells of a route that it expands. Gives up at 0. */
enum answer routes_search(struct origin origin, const struct strategy *strategy, int64_t *budget,
                          struct route *route);

/* What a move that has just been made takes from a search's budget, beyond the route that it gives:
 * one for each visit but the first, and a share for the turns of things. */
int routes_cost_of_move(const struct board *board, struct moment before);

/* This is Zobrist hashing: each fact has a random number, and a state's hash is the exclusive or of
 * its facts. So one fact can be swapped for another with no look at the rest. */
uint64_t routes_hash_change(struct change change);
uint64_t routes_hash_item(int item, int count);

/* Fills in, for each item, the amount beyond which more makes no difference on a map. */
void routes_most_that_matters(const struct map *map, int *most);

/* The moves of a game that stand. The caller frees the steps. */
struct route route_of_view(const struct view *view);
