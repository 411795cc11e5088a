/* A best-first search over routes. A route's state is more than a cell: it has its own energy,
 * items and changed cells. The dealer's trial and the solver are both this search, each with its
 * own strategy. */
#pragma once

#include "base/arena.h"
#include "engine/board.h"
#include "engine/census.h"

enum answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN };

struct route {
    enum direction *steps; /* from malloc(), or NULL for no route */
    int length;
};

/* Where a search begins. It moves on the board, and leaves it as it was. */
struct origin {
    struct board *board;
    struct player player;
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
    uint8_t finds;     /* how much ground it changed in moves that traded items, up to 63 */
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

/* The amount of an item beyond which more makes no difference on a map with this census. */
int routes_most_that_matters(const struct map *map, const struct census *census, int item);

/* A breadth-first search for the shortest winning route of fewer than `limit` moves. It has no
 * estimate to guide it, but takes far less time and memory over each position. Dealt maps depend on
 * it, as they do on the trial. */
enum answer search_breadth_first(struct origin origin, int limit, int64_t *budget,
                                 struct route *route);

/* These two are exact too, and go by an estimate. The first looks for the shortest winning route of
 * fewer than `limit` moves. The second asks whether a player who never tired could win, for if not
 * then nobody can. */
enum answer search_shortest(struct origin origin, int limit, int64_t *budget, struct route *route);
enum answer search_tirelessly(struct origin origin, int64_t *budget);

/* The moves of a game that stand. The caller frees the steps. */
struct route route_of_view(const struct view *view);

/* Three tests define `map.winnable`. Their answers decide which map a seed gives, so
 * they may get faster but never different. */
enum { REACH_MOST_FOR_TRIAL = 2000000 };

/* For any lands. It may miss a winning route, so only ANSWER_YES is to be believed. */
enum answer reach_by_trial(struct origin origin, int64_t *budget, struct route *route);

/* The other two, in reach.c, are for lands whose effect is energy only. This is their working
 * memory, for the maps of one world. */
struct reach *reach_create(struct arena *arena, const struct map *map);

/* Whether any route wins, going back and forth if need be, on a map whose lands never change.
 * Takes one from `budget` for each cell that it expands, and gives up at 0. */
enum answer reach_by_any_route(struct reach *reach, struct origin origin, int64_t *budget);

/* The shortest direct route that wins, if there is one. Each step of a direct route ends one step
 * further from the origin, so it enters no cell twice and sees no land change. */
struct route reach_by_direct_route(struct reach *reach, struct origin origin);
