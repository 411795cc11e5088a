/* The search over whole routes. Dealt maps depend on every detail of its order and budget. */
#include "search/routes.h"

#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "base/heap.h"
#include "base/memory.h"
#include "base/number.h"
#include "engine/random.h"

enum {
    INDEX_BITS = 64 - ROUTES_RANK_BITS,
    MOST_ROUTES = 1 << INDEX_BITS, /* about 110 MiB, and 8 for each item */
    CHANGES_PER_STEP = 16, /* making this many changes costs about as much as keeping one route */
    MOST_FINDS = 63
};
_Static_assert(WORLD_MAX_ENERGY < 1 << ROUTES_ENERGY_BITS, "any energy fits in a rank");

/* The changes that routes make to the map form a tree, whose root is no change. Each flips some
 * bits of a cell, so making it again takes it back, and their order does not matter. */
struct change {
    int parent;
    int depth;
    int cell;
    uint8_t bits;
};

struct search {
    const struct strategy *strategy;
    int64_t *budget;
    struct board *board; /* with the changes up to `current` made */
    int current;
    struct change *changes;
    size_t change_count;
    size_t change_capacity;

    struct player player;
    size_t item_count;
    struct route_end *ends;
    size_t end_count;
    size_t end_capacity;
    int *items; /* `item_count` for each of the ends */
    size_t item_capacity;

    struct heap frontier;
    int *richest; /* a hash table: the richest end left from each cell and likeness, plus 1 */
    size_t slot_count;
    size_t slots_used;
};

/* The slot that holds an end like this one, or the empty slot where it would go. */
static int *slot_for(const struct search *search, const struct route_end *end)
{
    size_t mask = search->slot_count - 1;
    size_t slot = (size_t)random_mix(end->likeness + (uint64_t)end->cell) & mask;
    for (; search->richest[slot] != 0; slot = (slot + 1) & mask) {
        const struct route_end *other = &search->ends[search->richest[slot] - 1];
        if (other->cell == end->cell && other->likeness == end->likeness) {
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
            *slot_for(search, &search->ends[old[i] - 1]) = old[i];
        }
    }
    free(old);
}

static void settle(struct search *search, int index)
{
    int *slot = slot_for(search, &search->ends[index]);
    search->slots_used += *slot == 0;
    *slot = index + 1;
    if (2 * search->slots_used > search->slot_count) {
        grow_table(search);
    }
}

static bool is_outdone(const struct search *search, const struct route_end *end)
{
    int richest = *slot_for(search, end);
    return richest != 0 && search->ends[richest - 1].energy >=
                               number_min(end->energy, search->strategy->most_energy);
}

static void keep(struct search *search, const struct route_end *end, const struct player *player,
                 int64_t rank)
{
    size_t index = search->end_count++;
    search->ends = memory_grow(search->ends, &search->end_capacity, index + 1, sizeof *end);
    search->ends[index] = *end;
    if (search->item_count > 0) {
        search->items = memory_grow(search->items, &search->item_capacity,
                                    search->end_count * search->item_count, sizeof(int));
        memcpy(&search->items[index * search->item_count], player->items,
               search->item_count * sizeof(int));
    }
    heap_push(&search->frontier, (uint64_t)rank << INDEX_BITS | index);
    --*search->budget;
}

/* Makes the board what it is after a change, by way of the last change that the two share. */
static void go_to_change(struct search *search, int wanted)
{
    const struct change *changes = search->changes;
    int ends[] = {search->current, wanted};
    while (ends[0] != ends[1]) {
        int *deeper = &ends[changes[ends[0]].depth < changes[ends[1]].depth];
        search->board->map->cells[changes[*deeper].cell] ^= changes[*deeper].bits;
        *deeper = changes[*deeper].parent;
    }
    search->current = wanted;
    *search->budget -= changes[wanted].depth / CHANGES_PER_STEP;
}

/* An item is hashed as a cell would be whose number is negative. */
static uint64_t hash_cell(int cell, int value)
{
    return random_mix((uint64_t)cell << 32 | (uint64_t)value);
}

static uint64_t hash_items(const struct search *search, const struct player *player)
{
    uint64_t hash = 0;
    for (int i = 0; i < (int)search->item_count; i++) {
        hash ^= hash_cell(-1 - i, number_min(player->items[i], search->strategy->most_items[i]));
    }
    return hash;
}

/* Notes in an end what the board's visits from `first` on have changed. */
static void note_changes(struct search *search, struct route_end *end, size_t first, bool found)
{
    for (size_t i = first; i < search->board->visit_count; i++) {
        struct visit visit = search->board->visits[i];
        uint8_t now = search->board->map->cells[visit.cell];
        if (now == visit.land) {
            continue;
        }
        search->changes = memory_grow(search->changes, &search->change_capacity,
                                      search->change_count + 1, sizeof *search->changes);
        search->changes[search->change_count] =
            (struct change){end->last_change, search->changes[end->last_change].depth + 1,
                            visit.cell, now ^ visit.land};
        end->last_change = (int)search->change_count++;
        end->finds = (uint8_t)number_min(end->finds + found, MOST_FINDS);
        if (found || search->strategy->every_change) {
            end->likeness ^= hash_cell(visit.cell, visit.land) ^ hash_cell(visit.cell, now);
        }
    }
    *search->budget -= (int64_t)(search->board->visit_count - first - 1);
}

static void trace(const struct search *search, struct route_end last, struct route *route)
{
    *route = (struct route){memory_allocate((size_t)last.steps, sizeof *route->steps), last.steps};
    for (; last.steps > 0; last = search->ends[last.parent]) {
        route->steps[last.steps - 1] = (enum direction)last.direction;
    }
}

/* Puts the search's player at an end, field by field: a whole copy costs a fifth of the search. */
static void place_player(struct search *search, int index)
{
    struct player *player = &search->player;
    player->cell = search->ends[index].cell;
    player->energy = search->strategy->tireless ? player->max_energy : search->ends[index].energy;
    player->fate = GAME_PLAYING;
    for (size_t i = 0; i < search->item_count; i++) {
        player->items[i] = search->items[(size_t)index * search->item_count + i];
    }
}

/* Keeps the routes one move longer than one. Returns true, with the route, if such a move wins. */
FLATTEN static bool go_on_from(struct search *search, int index, struct route *route)
{
    const struct route_end from = search->ends[index];
    struct player *player = &search->player;
    size_t visits = search->board->visit_count;
    go_to_change(search, from.last_change);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        place_player(search, index);
        if (!board_can_step(search->board, player, way)) {
            continue;
        }
        uint64_t held = hash_items(search, player);
        size_t change_count = search->change_count;
        search->board->unsure = false;
        enum game_status status = board_move(search->board, player, way);
        uint64_t traded = held ^ hash_items(search, player);
        struct route_end next = {.likeness = from.likeness ^ traded,
                                 .cell = player->cell,
                                 .energy = player->energy,
                                 .steps = from.steps + 1,
                                 .parent = index,
                                 .last_change = from.last_change,
                                 .direction = (uint8_t)way,
                                 .finds = from.finds};
        note_changes(search, &next, visits, traded != 0);
        board_take_back(search->board, visits);

        bool alive = (status == GAME_PLAYING && !search->board->unsure) || status == GAME_WON;
        int64_t rank = alive ? search->strategy->rank(search->strategy, &next, status == GAME_WON)
                             : ROUTES_DROP;
        if (rank != ROUTES_DROP && status == GAME_WON) {
            trace(search, next, route);
            return true;
        }
        if (rank != ROUTES_DROP && !is_outdone(search, &next)) {
            keep(search, &next, player, rank);
        } else {
            search->change_count = change_count;
        }
    }
    return false;
}

static enum answer run(struct search *search, struct route *route)
{
    while (search->frontier.count > 0) {
        if (*search->budget <= 0 || search->end_count + DIRECTION_COUNT > MOST_ROUTES) {
            return ANSWER_UNKNOWN;
        }
        int index = (int)(heap_pop(&search->frontier) % MOST_ROUTES);
        if (!is_outdone(search, &search->ends[index])) {
            settle(search, index);
            if (go_on_from(search, index, route)) {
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
                            .board = origin.board,
                            .changes = memory_allocate(1, sizeof *search.changes),
                            .change_count = 1,
                            .change_capacity = 1,
                            .player = origin.player,
                            .item_count = (size_t)origin.board->map->world->item_count};
    search.budget = budget;
    grow_table(&search);
    keep(&search, &(struct route_end){.cell = origin.player.cell, .energy = origin.player.energy},
         &origin.player, 0);
    enum answer answer = run(&search, route);
    go_to_change(&search, 0);
    free(search.changes);
    free(search.ends);
    free(search.items);
    free(search.frontier.keys);
    free(search.richest);
    return answer;
}
