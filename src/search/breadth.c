/* Breadth-first search. A position is the player, with the cells that differ from the origin's map.
 * Only two layers of positions are kept whole: those so many moves from the origin, and those one
 * move further. Of the rest it is enough to remember a hash, and the move that led there.
 * Dealt maps depend on every detail of its order and its budget. */
#include "search/breadth.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "engine/move.h"
#include "engine/player.h"
#include "search/dead_cells.h"
#include "search/routes.h"
#include "search/seen.h"

/* These bound the memory of a layer, which is counted in words of four bytes. */
enum { MOST_LAYER_WORDS = 12 << 20, WORDS_PER_PLACE = 16 };

struct difference {
    unsigned cell : 24;
    unsigned value : 8;
};

struct place {
    uint64_t map_hash;
    struct player player;
    int differences; /* how many of its layer's are its own, after those of the places before it */
    int spare;       /* what dead_cells_spare() gives for it */
};

struct layer {
    struct place *places;
    size_t count;
    size_t capacity;
    struct difference *differences;
    size_t difference_count;
    size_t difference_capacity;
};

/* Positions are numbered as they are found. This tells how one was reached from an earlier one. */
struct link {
    unsigned parent : 29;
    unsigned way : 3;
};

struct search {
    struct board *board;
    struct moment beginning;
    struct map *origin;
    int most_items[LAND_MAX_ITEMS];
    struct dead_cells dead_cells;
    int64_t budget;
    struct layer next;

    struct link *links;
    size_t link_count;
    size_t link_capacity;
    struct seen seen;
};

/* Notes a position in the table. Returns false if it was found before, with as much energy. */
static bool is_new(struct search *search, uint64_t map_hash, const struct player *player)
{
    uint64_t hash = map_hash ^ random_mix((uint64_t)player->cell);
    for (int i = 0; i < search->origin->world->item_count; i++) {
        hash ^= routes_hash_item(i, number_min(player->items[i], search->most_items[i]));
    }
    if (seen_energy(&search->seen, hash) >= player->energy) {
        return false;
    }
    seen_note(&search->seen, hash, player->energy);
    return true;
}

/* Adds the position on the board to the next layer. Each cell that differs is in the log. */
static void keep(struct search *search, struct place place, struct link link)
{
    const struct board *board = search->board;
    struct layer *next = &search->next;
    size_t first = next->difference_count;
    next->differences = memory_grow(next->differences, &next->difference_capacity,
                                    first + (size_t)board->now.changes, sizeof *next->differences);
    for (int i = search->beginning.changes; i < board->now.changes; i++) {
        int cell = board->changes[i].cell;
        uint8_t value = board->map->cells[cell];
        if (value != search->origin->cells[cell] && value == board->changes[i].after) {
            next->differences[next->difference_count++] =
                (struct difference){(unsigned)cell & 0xffffff, value};
        }
    }
    next->places =
        memory_grow(next->places, &next->capacity, next->count + 1, sizeof *next->places);
    place.differences = (int)(next->difference_count - first);
    next->places[next->count++] = place;
    search->links =
        memory_grow(search->links, &search->link_capacity, search->link_count + 1, sizeof link);
    search->links[search->link_count++] = link;
    search->budget--;
}

static struct route trace(const struct search *search, struct link last)
{
    struct route route = {.length = 1};
    for (struct link link = last; link.parent != 0; link = search->links[link.parent]) {
        route.length++;
    }
    route.steps = memory_allocate((size_t)route.length, sizeof *route.steps);
    for (int i = route.length - 1; i >= 0; i--, last = search->links[last.parent]) {
        route.steps[i] = (enum direction)last.way;
    }
    return route;
}

/* Tries each move from the position on the board. Returns true, with the route, if one wins. */
static bool expand(struct search *search, const struct place *place, size_t number,
                   struct route *route)
{
    struct board *board = search->board;
    struct moment before = board->now;
    search->budget -= (before.changes - search->beginning.changes) / ROUTES_CHANGES_PER_STEP;
    for (enum direction way = 0; way <= DIRECTION_WAIT; way++) {
        if (!move_is_possible(board, &place->player, way)) {
            continue;
        }
        struct place next = *place;
        struct link link = {(unsigned)number & 0x1fffffff, (unsigned)way & 7};
        enum game_status status = move_make(board, &next.player, way);
        search->budget -= routes_cost_of_move(board, before);
        if (status == GAME_WON) {
            *route = trace(search, link);
            return true;
        }
        bool jammed = false;
        for (int i = before.changes; i < board->now.changes; i++) {
            jammed |= dead_cells_jam(&search->dead_cells, board->map, board->changes[i],
                                     next.player.cell);
            next.map_hash ^= routes_hash_change(board->changes[i]);
            next.spare += dead_cells_change(&search->dead_cells, board->map, board->changes[i]);
        }
        if (status == GAME_PLAYING && next.spare >= (jammed ? 1 : 0) &&
            is_new(search, next.map_hash, &next.player)) {
            keep(search, next, link);
        }
        board_take_back(board, before);
    }
    return false;
}

/* Places that lie side by side in a layer often have the same map, which is then not laid again. */
static enum answer expand_layer(struct search *search, const struct layer *layer,
                                struct route *route)
{
    size_t first_number = search->link_count - layer->count;
    size_t first = 0;
    for (size_t i = 0; i < layer->count; first += (size_t)layer->places[i++].differences) {
        const struct place *place = &layer->places[i];
        if (search->budget <= 0 ||
            WORDS_PER_PLACE * search->next.count + search->next.difference_count >
                MOST_LAYER_WORDS) {
            return ANSWER_UNKNOWN;
        }
        if (i == 0 || place->map_hash != layer->places[i - 1].map_hash) {
            board_take_back(search->board, search->beginning);
            for (size_t at = first; at < first + (size_t)place->differences; at++) {
                board_set(search->board, layer->differences[at].cell, layer->differences[at].value);
            }
        }
        if (expand(search, place, first_number + i, route)) {
            return ANSWER_YES;
        }
    }
    return ANSWER_NO;
}

enum answer search_breadth_first(struct origin origin, int limit, int64_t *budget,
                                 struct route *route)
{
    const struct map *map = origin.board->map;
    struct search search = {origin.board, origin.board->now, map_copy(map), .budget = *budget};
    routes_most_that_matters(map, search.most_items);
    search.dead_cells = dead_cells_of(origin.heeds_no_dead_cells ? NULL : origin.board->fresh);
    struct place start = {.player = origin.player,
                          .spare = dead_cells_spare(&search.dead_cells, map)};
    is_new(&search, 0, &origin.player);
    keep(&search, start, (struct link){0});

    struct layer layer = {0};
    enum answer answer = ANSWER_NO;
    for (int moves = 1; answer == ANSWER_NO && search.next.count > 0 && moves < limit; moves++) {
        struct layer spent = layer;
        layer = search.next;
        search.next = spent;
        search.next.count = search.next.difference_count = 0;
        answer = expand_layer(&search, &layer, route);
    }
    board_take_back(origin.board, search.beginning);
    *budget = search.budget;
    map_destroy(search.origin);
    free(layer.places);
    free(layer.differences);
    free(search.next.places);
    free(search.next.differences);
    free(search.links);
    free(search.dead_cells.dead);
    free(search.seen.slots);
    return answer;
}
