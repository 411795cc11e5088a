/* A* over positions: where the player is, with how much energy, and which cells have changed.
 *
 * The estimate is the number of steps to the treasure round the barriers. It is never too high, as
 * a barrier cannot be entered and so never goes away. Positions that differ only in energy come off
 * the frontier in order of their steps, so a later one matters only if it has more. */
#include "analysis/search.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"
#include "engine/grid.h"
#include "engine/random.h"
#include "engine/rules.h"

enum {
    STATE_BITS = 21,
    MOST_STATES = 1 << STATE_BITS, /* which holds the search to about 110 MiB */
    ENERGY_BITS = 20,
    LONGEST_ESTIMATE = (1 << 22) - 1,
    LINKS_PER_STEP = 16, /* following this many links costs about as much as one position */
    NO_STATE = -1
};
_Static_assert(WORLD_MAX_ENERGY < 1 << ENERGY_BITS, "any energy fits in a frontier key");

struct state {
    uint64_t changes; /* a hash of the changed cells; two sets that clash are taken as one */
    int cell;
    int energy;
    int steps;
    int parent;
    int last_change;   /* the latest state of its route, itself included, that changed a cell */
    uint8_t direction; /* of the step into it */
    uint8_t left;      /* the land that its cell became */
};

struct search {
    const struct map *map;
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

/* The value of each cell next to a state, after the changes made along its route. */
static void look_around(struct search *search, const struct state *state, uint8_t *lands)
{
    const struct map *map = search->map;
    bool changed[DIRECTION_COUNT] = {false};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        lands[way] = map->cells[state->cell + map->offsets[way]];
    }
    int links = 0;
    for (int at = state->last_change; at != NO_STATE; links++) {
        const struct state *change = &search->states[at];
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            if (!changed[way] && change->cell == state->cell + map->offsets[way]) {
                lands[way] = change->left;
                changed[way] = true;
            }
        }
        at = search->states[change->parent].last_change;
    }
    *search->budget -= links / LINKS_PER_STEP;
}

static uint64_t hash_cell(int cell, uint8_t land)
{
    return random_mix((uint64_t)cell << 8 | land);
}

static void trace(const struct search *search, struct state last, struct route *route)
{
    *route = (struct route){memory_allocate((size_t)last.steps, sizeof *route->steps), last.steps};
    for (; last.steps > 0; last = search->states[last.parent]) {
        route->steps[last.steps - 1] = (enum direction)last.direction;
    }
}

/* Adds the states one step on from a state. Returns true, with the route, if such a step wins. */
static bool expand(struct search *search, int index, struct route *route)
{
    const struct map *map = search->map;
    const struct state from = search->states[index];
    uint8_t lands[DIRECTION_COUNT];
    look_around(search, &from, lands);
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int cell = from.cell + map->offsets[way];
        int estimate = from.steps + 1 + search->to_treasure[cell];
        if (!map->open[lands[way]] || search->to_treasure[cell] == GRID_NOWHERE ||
            estimate >= search->limit) {
            continue;
        }
        const struct land *land = &map->world->lands[lands[way]];
        struct trial trial = rules_try(map->world, land, from.energy);
        struct state next = {.changes = from.changes,
                             .cell = cell,
                             .energy = trial.energy,
                             .steps = from.steps + 1,
                             .parent = index,
                             .last_change = from.last_change,
                             .direction = (uint8_t)way};
        if (trial.status == GAME_WON) {
            trace(search, next, route);
            return true;
        }
        if (land->becomes != NULL) {
            next.left = (uint8_t)(land->becomes - map->world->lands);
            next.changes ^= hash_cell(cell, lands[way]) ^ hash_cell(cell, next.left);
            next.last_change = (int)search->state_count;
        }
        if (trial.status == GAME_PLAYING && !is_outdone(search, &next)) {
            add_state(search, next, estimate);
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
    struct search search = {
        .map = origin.map, .limit = limit, .to_treasure = steps_to_treasure(origin.map)};
    search.budget = budget;
    struct state first = {.cell = grid_cell(origin.map, origin.position),
                          .energy = origin.energy,
                          .parent = NO_STATE,
                          .last_change = NO_STATE};
    grow_table(&search);
    add_state(&search, first, 0);
    enum answer answer = run(&search, route);
    free(search.to_treasure);
    free(search.states);
    free(search.frontier.keys);
    free(search.richest);
    return answer;
}
