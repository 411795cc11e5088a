/* A* over positions: where the player is, with how much energy, and which cells have changed.
 *
 * The estimate is the number of steps to the treasure round the barriers. It is never too high, as
 * a barrier cannot be entered and so never goes away. Positions that differ only in energy come off
 * the frontier in order of their steps, so a later one matters only if it has more. */
#include "analysis/search.h"

#include <stdlib.h>

#include "base/compiler.h"
#include "base/heap.h"
#include "base/memory.h"
#include "engine/board.h"
#include "engine/random.h"

enum {
    STATE_BITS = 21,
    MOST_STATES = 1 << STATE_BITS, /* which holds the search to about 110 MiB */
    ENERGY_BITS = 20,
    LONGEST_ESTIMATE = (1 << 22) - 1,
    CHANGES_PER_STEP = 16 /* making this many changes costs about as much as one position */
};
_Static_assert(WORLD_MAX_ENERGY < 1 << ENERGY_BITS, "any energy fits in a frontier key");

/* The changes that routes make to the map form a tree, whose root is no change. Each flips some
 * bits of a cell, so making it again takes it back, and their order does not matter. */
struct change {
    int parent;
    int depth;
    int cell;
    uint8_t bits;
};

struct state {
    uint64_t changes; /* a hash of the changed cells; two sets that clash are taken as one */
    int cell;
    int energy;
    int steps;
    int parent;
    int last_change;
    enum direction direction; /* of the step into it */
};

struct search {
    struct board board; /* with the changes up to `current` made */
    int current;
    struct change *changes;
    size_t change_count;
    size_t change_capacity;
    struct player player;
    int limit;
    int64_t *budget;
    int *to_treasure;
    struct state *states;
    size_t state_count;
    size_t state_capacity;
    struct heap frontier;
    int *richest; /* a hash table of the richest state expanded for each cell and changes, plus 1 */
    size_t slot_count;
    size_t slots_used;
};

static int *steps_to_treasure(const struct map *map)
{
    int *steps = memory_allocate(map->cell_count, sizeof(int));
    int *queue = memory_allocate(map->cell_count, sizeof(int));
    int sources = 0;
    for (int cell = grid_next_treasure(map, GRID_NOWHERE); cell != GRID_NOWHERE;
         cell = grid_next_treasure(map, cell)) {
        queue[sources++] = cell;
    }
    grid_flood(map, steps, queue, sources);
    free(queue);
    return steps;
}

/* The slot that holds a state like this one, or the empty slot where it would go. */
static int *slot_for(const struct search *search, const struct state *state)
{
    size_t mask = search->slot_count - 1;
    size_t slot = (size_t)random_mix(state->changes + (uint64_t)state->cell) & mask;
    for (; search->richest[slot] != 0; slot = (slot + 1) & mask) {
        const struct state *other = &search->states[search->richest[slot] - 1];
        if (other->cell == state->cell && other->changes == state->changes) {
            break;
        }
    }
    return &search->richest[slot];
}

static void grow_table(struct search *search)
{
    int *old = search->richest;
    size_t old_count = search->slot_count;
    search->slot_count = old_count > 0 ? 2 * old_count : 256;
    search->richest = memory_allocate(search->slot_count, sizeof(int));
    for (size_t i = 0; i < old_count; i++) {
        if (old[i] != 0) {
            *slot_for(search, &search->states[old[i] - 1]) = old[i];
        }
    }
    free(old);
}

static bool is_outdone(const struct search *search, const struct state *state)
{
    int richest = *slot_for(search, state);
    return richest != 0 && search->states[richest - 1].energy >= state->energy;
}

static void settle(struct search *search, int index)
{
    int *slot = slot_for(search, &search->states[index]);
    search->slots_used += *slot == 0;
    *slot = index + 1;
    if (2 * search->slots_used > search->slot_count) {
        grow_table(search);
    }
}

/* The lowest estimate comes off the frontier first; then the most energy; then the newest. */
static void add_state(struct search *search, struct state state, int estimate)
{
    size_t index = search->state_count++;
    search->states = memory_grow(search->states, &search->state_capacity, index + 1, sizeof state);
    search->states[index] = state;
    uint64_t rank = (uint64_t)(LONGEST_ESTIMATE - estimate) << ENERGY_BITS | (uint64_t)state.energy;
    heap_push(&search->frontier, rank << STATE_BITS | index);
    --*search->budget;
}

/* Makes the board what it is after a change, by way of the last change that the two share. */
static void go_to_change(struct search *search, int wanted)
{
    const struct change *changes = search->changes;
    int ends[] = {search->current, wanted};
    while (ends[0] != ends[1]) {
        int *deeper = &ends[changes[ends[0]].depth < changes[ends[1]].depth];
        search->board.map->cells[changes[*deeper].cell] ^= changes[*deeper].bits;
        *deeper = changes[*deeper].parent;
    }
    search->current = wanted;
    *search->budget -= changes[wanted].depth / CHANGES_PER_STEP;
}

static uint64_t hash_cell(int cell, uint8_t land)
{
    return random_mix((uint64_t)cell << 8 | land);
}

/* Notes in a state what the move just made on the board has changed. */
static void note_changes(struct search *search, struct state *state)
{
    for (size_t i = 0; i < search->board.visit_count; i++) {
        struct visit visit = search->board.visits[i];
        uint8_t now = search->board.map->cells[visit.cell];
        if (now != visit.land) {
            search->changes = memory_grow(search->changes, &search->change_capacity,
                                          search->change_count + 1, sizeof *search->changes);
            search->changes[search->change_count] =
                (struct change){state->last_change, search->changes[state->last_change].depth + 1,
                                visit.cell, now ^ visit.land};
            state->last_change = (int)search->change_count++;
            state->changes ^= hash_cell(visit.cell, visit.land) ^ hash_cell(visit.cell, now);
        }
    }
}

static void trace(const struct search *search, struct state last, struct route *route)
{
    *route = (struct route){memory_allocate((size_t)last.steps, sizeof *route->steps), last.steps};
    for (; last.steps > 0; last = search->states[last.parent]) {
        route->steps[last.steps - 1] = last.direction;
    }
}

/* Adds the states one move on from a state. Returns true, with the route, if such a move wins. */
FLATTEN static bool expand(struct search *search, int index, struct route *route)
{
    const struct state from = search->states[index];
    go_to_change(search, from.last_change);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct player player = search->player;
        player.cell = from.cell;
        player.energy = from.energy;
        if (!board_can_step(&search->board, &player, way)) {
            continue;
        }
        size_t change_count = search->change_count;
        enum game_status status = board_move(&search->board, &player, way);
        struct state next = {from.changes,     player.cell, player.energy, from.steps + 1, index,
                             from.last_change, way};
        note_changes(search, &next);
        board_take_back(&search->board, 0);

        int estimate = next.steps + search->to_treasure[next.cell];
        bool hopeful = search->to_treasure[next.cell] != GRID_NOWHERE && estimate < search->limit;
        if (hopeful && status == GAME_WON) {
            trace(search, next, route);
            return true;
        }
        if (hopeful && status == GAME_PLAYING && !is_outdone(search, &next)) {
            add_state(search, next, estimate);
        } else {
            search->change_count = change_count;
        }
    }
    return false;
}

static enum answer run(struct search *search, struct route *route)
{
    while (search->frontier.count > 0) {
        if (*search->budget <= 0 || search->state_count + DIRECTION_COUNT > MOST_STATES) {
            return ANSWER_UNKNOWN;
        }
        int index = (int)(heap_pop(&search->frontier) % MOST_STATES);
        if (!is_outdone(search, &search->states[index])) {
            settle(search, index);
            if (expand(search, index, route)) {
                return ANSWER_YES;
            }
        }
    }
    return ANSWER_NO;
}

enum answer search_shortest(struct origin origin, int limit, int64_t *budget, struct route *route)
{
    struct search search = {.board = board_of(origin.map),
                            .changes = memory_allocate(1, sizeof *search.changes),
                            .change_count = 1,
                            .change_capacity = 1,
                            .player = origin.player,
                            .limit = limit,
                            .to_treasure = steps_to_treasure(origin.map)};
    search.budget = budget;
    grow_table(&search);
    add_state(&search, (struct state){.cell = origin.player.cell, .energy = origin.player.energy},
              0);
    enum answer answer = run(&search, route);
    board_free(&search.board);
    free(search.changes);
    free(search.to_treasure);
    free(search.states);
    free(search.frontier.keys);
    free(search.richest);
    return answer;
}
