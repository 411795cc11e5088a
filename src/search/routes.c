/* The search over routes. Dealt maps depend on every detail of its order and its budget. */
#include "search/routes.h"

#include <stdlib.h>
#include <string.h>

#include "base/heap.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "engine/move.h"
#include "engine/player.h"
#include "engine/preview.h"
#include "search/seen.h"
#include "treasure/view.h"

enum {
    INDEX_BITS = 64 - ROUTES_RANK_BITS,
    MOST_ROUTES = 1 << INDEX_BITS, /* their nodes take 128 MiB */
    TURNS_PER_STEP = 4,  /* So many turns of things cost about as much as keeping one route, */
    CELLS_PER_TURN = 64, /* and looking for things on so many cells as much as one turn. */
};
_Static_assert(WORLD_MAX_ENERGY < 1 << ROUTES_ENERGY_BITS, "any energy fits in a rank");

/* Routes that begin alike share their first changes to the map. So the changes are kept as a tree,
 * and a route's map is the origin's with all the changes from the root down to its last. */
struct branch {
    int parent;
    int depth;
    int cell;
    uint8_t value;
};

struct search {
    const struct strategy *strategy;
    int64_t *budget;
    struct origin origin;
    struct moment beginning; /* of the board */

    struct branch *tree;
    size_t branch_count;
    size_t branch_capacity;
    int shown; /* the branch that the board shows now */
    int *path; /* room to list the way down to another */
    size_t path_capacity;

    struct route_end *ends;
    size_t end_count;
    size_t end_capacity;
    struct heap frontier;

    struct seen expanded;
};

static uint64_t hash_of(const struct route_end *end)
{
    return random_mix(end->hash + (uint64_t)end->cell);
}

/* Whether a node like this one, with as much energy, has been expanded already. */
static bool is_outdone(const struct search *search, const struct route_end *end)
{
    int most = seen_energy(&search->expanded, hash_of(end));
    return most > 0 && most >= number_min(end->energy, search->strategy->most_energy);
}

static void keep(struct search *search, const struct route_end *end, int64_t rank)
{
    size_t index = search->end_count++;
    search->ends = memory_grow(search->ends, &search->end_capacity, index + 1, sizeof *end);
    search->ends[index] = *end;
    heap_push(&search->frontier, (uint64_t)rank << INDEX_BITS | index);
    --*search->budget;
}

/* Makes the board show another branch. It takes back the changes below the fork where the two
 * branches part, and then makes those that lead from the fork down to the wanted one. */
static void show_branch(struct search *search, int wanted)
{
    const struct branch *tree = search->tree;
    search->path = memory_grow(search->path, &search->path_capacity, (size_t)tree[wanted].depth,
                               sizeof *search->path);
    int missing = 0;
    int fork = search->shown;
    for (int other = wanted; other != fork;) {
        if (tree[fork].depth >= tree[other].depth) {
            fork = tree[fork].parent;
        } else {
            search->path[missing++] = other;
            other = tree[other].parent;
        }
    }
    struct moment at_fork = search->beginning;
    at_fork.changes += tree[fork].depth;
    board_take_back(search->origin.board, at_fork);
    while (missing > 0) {
        const struct branch *next = &tree[search->path[--missing]];
        board_set(search->origin.board, next->cell, next->value);
    }
    search->shown = wanted;
}

static uint64_t hash_fact(int subject, int value)
{
    return random_mix((uint64_t)subject << 32 | (uint64_t)value);
}

uint64_t routes_hash_change(struct change change)
{
    return hash_fact(change.cell, change.before) ^ hash_fact(change.cell, change.after);
}

/* Items are given negative subjects, which no cell has. */
uint64_t routes_hash_item(int item, int count)
{
    return hash_fact(-1 - item, count);
}

/* If an item never falls, then to hold more of it than any land asks about makes no difference. If
 * it can, every amount is a state of its own. More is not even always better, since a door that
 * opens no longer stops a slide. A type from outside may read any amount. */
void routes_most_that_matters(const struct map *map, int *most)
{
    const struct world *world = map->world;
    struct census census = census_of_map(map);
    bool outside = false;
    for (int i = 0; i < world->land_count; i++) {
        outside |= census_has(&census, i) && !world->lands[i].type->fixed;
    }
    for (int i = 0; i < world->item_count; i++) {
        bool falls = census.takes[i] > 0 || world->items[i].each_move < 0 || world->items[i].wraps;
        most[i] = outside || falls ? LAND_MAX_AMOUNT : census.asks[i];
    }
}

int routes_cost_of_move(const struct board *board, struct moment before)
{
    const struct map *map = board->map;
    int cost = number_max(board->now.visits - before.visits - 1, 0);
    if (map->has_turns && board->counts.things > 0) {
        cost += (board->counts.things + map->width * map->height / CELLS_PER_TURN) / TURNS_PER_STEP;
    }
    return cost;
}

/* Takes a node's items over from the player. Returns whether any but a clock counts as changed. */
static bool update_items(const struct search *search, struct route_end *end,
                         const struct player *player)
{
    const struct world *world = search->origin.board->map->world;
    bool traded = false;
    for (int i = 0; i < world->item_count; i++) {
        int before = number_min(end->items[i], search->strategy->most_items[i]);
        int after = number_min(player->items[i], search->strategy->most_items[i]);
        if (after != before) {
            end->hash ^= routes_hash_item(i, before) ^ routes_hash_item(i, after);
            traded |= world->items[i].each_move == 0;
        }
        end->items[i] = player->items[i];
    }
    return traded;
}

static void add_change(struct search *search, struct route_end *end, struct change change,
                       bool is_find)
{
    search->tree = memory_grow(search->tree, &search->branch_capacity, search->branch_count + 1,
                               sizeof *search->tree);
    search->tree[search->branch_count] = (struct branch){
        end->last_change, search->tree[end->last_change].depth + 1, change.cell, change.after};
    end->last_change = (int)search->branch_count++;
    end->finds = (uint16_t)number_min(end->finds + is_find, UINT16_MAX);
    if (is_find || search->strategy->every_change) {
        end->hash ^= routes_hash_change(change);
    }
}

/* Makes a move from where a node ends, turns the node into the one after it, and takes it back.
 * A route that goes on into the unknown is given up, as if the player had quit. */
static enum game_status extend(struct search *search, struct route_end *end, struct player player,
                               enum direction way)
{
    struct board *board = search->origin.board;
    struct moment before = board->now;
    const struct world *world = board->map->world;
    const struct land *gone = world->win != NULL ? world->win->gone : NULL;
    uint8_t unwanted = gone != NULL ? grid_value(world, gone) : GRID_EDGE;
    int left = board->counts.held[unwanted];
    bool unsure = false;
    enum game_status status = preview_make(board, &player, way, &unsure);
    bool traded = update_items(search, end, &player);
    for (int i = before.changes; i < board->now.changes; i++) {
        bool is_ground = board->changes[i].cell < (int)board->map->cell_count;
        bool clears = board->changes[i].before == unwanted && board->counts.held[unwanted] < left;
        add_change(search, end, board->changes[i], (traded && is_ground) || clears);
    }
    *search->budget -= routes_cost_of_move(board, before);
    board_take_back(board, before);

    end->cell = player.cell;
    end->energy = player.energy;
    end->steps++;
    end->direction = (uint8_t)way;
    return unsure && status == GAME_PLAYING ? GAME_QUIT : status;
}

static struct player player_at(const struct search *search, const struct route_end *end)
{
    struct player player = search->origin.player;
    player.cell = end->cell;
    player.energy = search->strategy->tireless ? player.max_energy : end->energy;
    memcpy(player.items, end->items, sizeof player.items);
    return player;
}

static struct route trace(const struct search *search, struct route_end last)
{
    struct route route = {memory_allocate((size_t)last.steps, sizeof *route.steps), last.steps};
    for (; last.steps > 0; last = search->ends[last.parent]) {
        route.steps[last.steps - 1] = (enum direction)last.direction;
    }
    return route;
}

/* Keeps the routes one move longer than a node's. Returns true, with the route, if one wins. */
static bool expand(struct search *search, int index, struct route *route)
{
    const struct board *board = search->origin.board;
    const struct player player = player_at(search, &search->ends[index]);
    show_branch(search, search->ends[index].last_change);
    *search->budget -= search->tree[search->shown].depth / ROUTES_CHANGES_PER_STEP;
    for (enum direction way = 0; way <= DIRECTION_WAIT; way++) {
        if (!move_is_possible(board, &player, way)) {
            continue;
        }
        size_t branch_count = search->branch_count;
        struct route_end next = search->ends[index];
        next.parent = index;
        enum game_status status = extend(search, &next, player, way);

        /* A trapped route leads nowhere, but it is kept, since the trial's budget counts it. */
        bool won = status == GAME_WON;
        bool alive = status == GAME_PLAYING || status == GAME_TRAPPED;
        int64_t rank =
            won || alive ? search->strategy->rank(search->strategy, &next, won) : ROUTES_DROP;
        if (rank != ROUTES_DROP && won) {
            *route = trace(search, next);
            return true;
        }
        if (rank != ROUTES_DROP && !is_outdone(search, &next)) {
            keep(search, &next, rank);
        } else {
            search->branch_count = branch_count;
        }
    }
    return false;
}

static enum answer run(struct search *search, struct route *route)
{
    while (search->frontier.count > 0) {
        if (*search->budget <= 0 || search->end_count + DIRECTION_COUNT >= MOST_ROUTES) {
            return ANSWER_UNKNOWN;
        }
        int index = (int)(heap_pop(&search->frontier) % MOST_ROUTES);
        if (!is_outdone(search, &search->ends[index])) {
            seen_note(&search->expanded, hash_of(&search->ends[index]), search->ends[index].energy);
            if (expand(search, index, route)) {
                return ANSWER_YES;
            }
        }
    }
    return ANSWER_NO;
}

enum answer routes_search(struct origin origin, const struct strategy *strategy, int64_t *budget,
                          struct route *route)
{
    struct search search = {.strategy = strategy,
                            .origin = origin,
                            .beginning = origin.board->now,
                            .tree = memory_allocate(1, sizeof *search.tree),
                            .branch_count = 1,
                            .branch_capacity = 1};
    search.budget = budget;
    struct route_end start = {.cell = origin.player.cell, .energy = origin.player.energy};
    memcpy(start.items, origin.player.items, sizeof start.items);
    keep(&search, &start, 0);
    enum answer answer = run(&search, route);
    board_take_back(origin.board, search.beginning);
    free(search.tree);
    free(search.path);
    free(search.ends);
    free(search.frontier.keys);
    free(search.expanded.slots);
    return answer;
}

struct route route_of_view(const struct view *view)
{
    struct route route = {.length = view_move_count(view)};
    route.steps = memory_allocate((size_t)route.length, sizeof *route.steps);
    for (int i = 0; i < route.length; i++) {
        route.steps[i] = view_move(view, i).direction;
    }
    return route;
}
