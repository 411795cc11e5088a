/* Placing the lands that have a `count`.
 *
 * A ring is all the cells at one distance from the start. The cells are listed ring by ring, so
 * that any range of distances is one stretch of the list, from which to pick at random. */
#include "deal/scatter.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/player.h"
#include "engine/things.h"
#include "search/rings.h"
#include "treasure/view.h"

struct scatter {
    const struct land *lands[WORLD_MAX_LANDS]; /* those with a count, in the order of placing */
    int land_count;
    int farthest;                   /* the last ring */
    int ring_starts[RINGS_LARGEST]; /* where each ring begins in `cells`, and the last ends */
    int ring_taken[RINGS_LARGEST];  /* how many cells of each ring this draw has used */
    int *cells;                     /* ring by ring, and in row order within each */
    bool *taken;                    /* whether it has used each item of `cells` */
};

/* A range of rings, both ends included. */
struct range {
    int near;
    int far;
    int room; /* how many of its cells are free */
};

/* The largest min_distance goes first. Insertion keeps equals in the order of their names. */
static void order_lands(struct scatter *scatter, const struct land *const *by_name, int count)
{
    for (int i = 0; i < count; i++) {
        if (by_name[i]->count == 0) {
            continue;
        }
        int at = scatter->land_count++;
        for (; at > 0 && scatter->lands[at - 1]->min_distance < by_name[i]->min_distance; at--) {
            scatter->lands[at] = scatter->lands[at - 1];
        }
        scatter->lands[at] = by_name[i];
    }
}

static int farthest_ring(const struct map *map)
{
    struct position start = map->world->start;
    return number_max(start.x, map->width - 1 - start.x) +
           number_max(start.y, map->height - 1 - start.y);
}

/* A land's distances, held to the rings that there are. */
static struct range own_range(const struct land *land, int farthest)
{
    int near = number_clamp(land->min_distance, 1, farthest);
    int far = land->max_distance > 0 ? number_clamp(land->max_distance, near, farthest) : farthest;
    return (struct range){near, far, .room = 0};
}

bool scatter_allows(const struct map *map, const struct land *land, struct position position)
{
    struct range range = own_range(land, farthest_ring(map));
    int distance = position_distance(map->world->start, position);
    return land->count == 0 || (distance >= range.near && distance <= range.far);
}

static struct scatter *list_rings(struct arena *arena, const struct map *map)
{
    struct position start = map->world->start;
    struct scatter *scatter = arena_allocate(arena, 1, sizeof *scatter);
    scatter->farthest = farthest_ring(map);
    scatter->cells = arena_allocate(arena, map->cell_count, sizeof(int));
    scatter->taken = arena_allocate(arena, map->cell_count, sizeof(bool));
    for (int ring = 1; ring <= scatter->farthest; ring++) {
        int first = scatter->ring_starts[ring];
        scatter->ring_starts[ring + 1] =
            first + rings_list(map, start, ring, &scatter->cells[first]);
    }
    return scatter;
}

struct scatter *scatter_create(struct arena *arena, const struct map *map,
                               const struct land *const *by_name)
{
    struct scatter *scatter = list_rings(arena, map);
    order_lands(scatter, by_name, map->world->land_count);
    return scatter;
}

static int count_free(const struct scatter *scatter, int ring)
{
    return scatter->ring_starts[ring + 1] - scatter->ring_starts[ring] - scatter->ring_taken[ring];
}

/* The land's own range, widened at both ends until it has room for `count`, if it can. */
static struct range range_for(const struct scatter *scatter, const struct land *land, int count)
{
    struct range range = own_range(land, scatter->farthest);
    for (int ring = range.near; ring <= range.far; ring++) {
        range.room += count_free(scatter, ring);
    }
    while (range.room < count && (range.near > 1 || range.far < scatter->farthest)) {
        if (range.near > 1) {
            range.room += count_free(scatter, --range.near);
        }
        if (range.far < scatter->farthest) {
            range.room += count_free(scatter, ++range.far);
        }
    }
    return range;
}

/* The `count` free items that come from `first` on. The caller frees the list. */
static int *list_free_items(const struct scatter *scatter, int first, int count)
{
    int *items = memory_allocate((size_t)count, sizeof *items);
    for (int item = first, listed = 0; listed < count; item++) {
        if (!scatter->taken[item]) {
            items[listed++] = item;
        }
    }
    return items;
}

static void take(struct scatter *scatter, const struct map *map, int item)
{
    struct position position = grid_position(map->stride, scatter->cells[item]);
    scatter->ring_taken[position_distance(map->world->start, position)]++;
    scatter->taken[item] = true;
}

static void take_none(struct scatter *scatter, const struct map *map)
{
    memset(scatter->ring_taken, 0, ((size_t)scatter->farthest + 1) * sizeof(int));
    memset(scatter->taken, 0, map->cell_count * sizeof(bool));
}

/* Returns whether there was room. A pick that is already taken is made again. In a crowded range
 * that would happen nearly every time, so there the picks are made among the cells that were free
 * to begin with. */
static bool place_land(struct scatter *scatter, struct map *map, struct random *random,
                       const struct land *land)
{
    struct range range = range_for(scatter, land, land->count);
    int count = number_min(land->count, range.room);
    int first = scatter->ring_starts[range.near];
    int size = scatter->ring_starts[range.far + 1] - first;
    bool crowded = 2 * (range.room - count) < size;
    int *free_items = crowded ? list_free_items(scatter, first, range.room) : NULL;
    for (int placed = 0; placed < count;) {
        int item = crowded ? free_items[random_below(random, range.room)]
                           : first + random_below(random, size);
        if (!scatter->taken[item]) {
            struct position position = grid_position(map->stride, scatter->cells[item]);
            (land->motion != NULL ? map_set_thing : map_set_land)(map, position, land);
            take(scatter, map, item);
            placed++;
        }
    }
    free(free_items);
    return count == land->count;
}

void scatter_place(struct scatter *scatter, struct map *map, struct random *random)
{
    take_none(scatter, map);
    for (int i = 0; i < scatter->land_count; i++) {
        if (scatter->lands[i]->motion == NULL) {
            place_land(scatter, map, random, scatter->lands[i]);
        }
    }
}

/* For each kind of thing in turn, the cells that are not free for it count as taken. */
bool scatter_things(struct scatter *scatter, struct map *map, struct board *board,
                    struct random *random)
{
    const struct player player = player_new(map->world);
    bool room = true;
    for (int i = 0; i < scatter->land_count; i++) {
        if (scatter->lands[i]->motion == NULL) {
            continue;
        }
        board_restart(board, map);
        take_none(scatter, map);
        uint8_t form = board_form(board, &player, grid_value(map->world, scatter->lands[i]));
        for (int item = 0; item < scatter->ring_starts[scatter->farthest + 1]; item++) {
            if (!things_is_free(board, &player, form, scatter->cells[item])) {
                take(scatter, map, item);
            }
        }
        room &= place_land(scatter, map, random, scatter->lands[i]);
    }
    return room;
}

/* At worst, every land that is placed before this one falls within its range. */
static struct span widest_range(const struct map *map, const struct land *land)
{
    const struct world *world = map->world;
    int count = 0;
    for (int i = 0; i < world->land_count; i++) {
        const struct land *other = &world->lands[i];
        count +=
            other->motion == NULL && other->min_distance >= land->min_distance ? other->count : 0;
    }
    struct arena arena = {0};
    struct range range = range_for(list_rings(&arena, map), land,
                                   number_min(count, world->width * world->height - 1));
    arena_free(&arena);
    return (struct span){range.near, range.far + 1};
}

struct span scatter_treasure_range(const struct view *view)
{
    const struct world *world = view_rules(view);
    struct known known = known_of(view);
    struct span range = {INT_MAX, 0};
    for (int i = 0; i < world->land_count; i++) {
        if ((known.census->treasures & grid_bit(i)) != 0) {
            bool anywhere =
                known.census->drawn || world->fair || world->logic || world->lands[i].weight > 0;
            struct span own =
                anywhere ? (struct span){0, INT_MAX} : widest_range(known.map, &world->lands[i]);
            range =
                (struct span){number_min(range.first, own.first), number_max(range.end, own.end)};
        }
    }
    return range;
}
