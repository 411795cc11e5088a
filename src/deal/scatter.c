/* Placing counted lands. docs/generator.md gives the procedure, which must never change.
 *
 * A ring is all the cells at one distance from the start. The cells are listed ring by ring, so
 * that any range of distances is one stretch of the list, from which to pick at random. */
#include "deal/scatter.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/grid.h"

struct scatter {
    const struct land *lands[WORLD_MAX_LANDS]; /* those with a count, in the order of placing */
    int land_count;
    int farthest;     /* the last ring */
    int *cells;       /* ring by ring, and in row order within each */
    int *ring_starts; /* where each ring begins in `cells`, and where the last one ends */
    int *ring_taken;  /* how many cells of each ring this deal has used */
    bool *taken;      /* whether it has used each item of `cells` */
    int *free_items;  /* room to list those that it has not */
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

static void list_rings(struct scatter *scatter, const struct map *map)
{
    struct position positions[DIAMOND_LONGEST_RING];
    int listed = 0;
    for (int ring = 1; ring <= scatter->farthest; ring++) {
        int count = diamond_ring(map->world, map->world->start, ring, positions);
        for (int i = 0; i < count; i++) {
            scatter->cells[listed++] = grid_cell(map, positions[i]);
        }
        scatter->ring_starts[ring + 1] = listed;
    }
}

struct scatter *scatter_create(const struct map *map, const struct land *const *by_name)
{
    struct position start = map->world->start;
    struct scatter *scatter = memory_allocate(1, sizeof *scatter);
    scatter->farthest = number_max(start.x, map->width - 1 - start.x) +
                        number_max(start.y, map->height - 1 - start.y);
    scatter->cells = memory_allocate(map->cell_count, sizeof(int));
    scatter->ring_starts = memory_allocate((size_t)scatter->farthest + 2, sizeof(int));
    scatter->ring_taken = memory_allocate((size_t)scatter->farthest + 1, sizeof(int));
    scatter->taken = memory_allocate(map->cell_count, sizeof(bool));
    scatter->free_items = memory_allocate(map->cell_count, sizeof(int));
    order_lands(scatter, by_name, map->world->land_count);
    list_rings(scatter, map);
    return scatter;
}

void scatter_destroy(struct scatter *scatter)
{
    if (scatter != NULL) {
        free(scatter->cells);
        free(scatter->ring_starts);
        free(scatter->ring_taken);
        free(scatter->taken);
        free(scatter->free_items);
        free(scatter);
    }
}

static int free_cells(const struct scatter *scatter, int ring)
{
    return scatter->ring_starts[ring + 1] - scatter->ring_starts[ring] - scatter->ring_taken[ring];
}

/* The land's own range, widened at both ends until it has room. */
static struct range range_for(const struct scatter *scatter, const struct land *land, int count)
{
    struct range range = {.near = number_clamp(land->min_distance, 1, scatter->farthest),
                          .far = scatter->farthest};
    if (land->max_distance > 0) {
        range.far = number_clamp(land->max_distance, range.near, scatter->farthest);
    }
    for (int ring = range.near; ring <= range.far; ring++) {
        range.room += free_cells(scatter, ring);
    }
    while (range.room < count) {
        if (range.near > 1) {
            range.room += free_cells(scatter, --range.near);
        }
        if (range.far < scatter->farthest) {
            range.room += free_cells(scatter, ++range.far);
        }
    }
    return range;
}

static void list_free_items(struct scatter *scatter, struct range range)
{
    int listed = 0;
    for (int ring = range.near; ring <= range.far; ring++) {
        int end = free_cells(scatter, ring) > 0 ? scatter->ring_starts[ring + 1] : 0;
        for (int item = scatter->ring_starts[ring]; item < end; item++) {
            scatter->free_items[listed] = item;
            listed += !scatter->taken[item];
        }
    }
}

/* A pick that is already taken is made again. In a crowded range that would happen nearly every
 * time, so there the picks are made among the cells that were free to begin with. */
static void place_land(struct scatter *scatter, struct map *map, struct random *random,
                       const struct land *land)
{
    struct range range = range_for(scatter, land, land->count);
    int first = scatter->ring_starts[range.near];
    int size = scatter->ring_starts[range.far + 1] - first;
    bool crowded = 2 * (range.room - land->count) < size;
    if (crowded) {
        list_free_items(scatter, range);
    }
    for (int placed = 0; placed < land->count;) {
        int item = crowded ? scatter->free_items[random_below(random, range.room)]
                           : first + random_below(random, size);
        if (!scatter->taken[item]) {
            struct position position = grid_position(map->stride, scatter->cells[item]);
            map_set_land(map, position, land);
            scatter->taken[item] = true;
            scatter->ring_taken[position_distance(map->world->start, position)]++;
            placed++;
        }
    }
}

void scatter_place(struct scatter *scatter, struct map *map, struct random *random)
{
    memset(scatter->ring_taken, 0, ((size_t)scatter->farthest + 1) * sizeof(int));
    memset(scatter->taken, 0, map->cell_count * sizeof(bool));
    for (int i = 0; i < scatter->land_count; i++) {
        place_land(scatter, map, random, scatter->lands[i]);
    }
}

struct span scatter_widest_range(const struct map *map, const struct land *land)
{
    const struct world *world = map->world;
    const struct land *lands[WORLD_MAX_LANDS] = {0};
    int count = 0; /* its own, and all that may be placed before it */
    for (int i = 0; i < world->land_count; i++) {
        lands[i] = &world->lands[i];
        count += lands[i]->min_distance >= land->min_distance ? lands[i]->count : 0;
    }
    struct scatter *scatter = scatter_create(map, lands);
    struct range range =
        range_for(scatter, land, number_min(count, world->width * world->height - 1));
    scatter_destroy(scatter);
    return (struct span){range.near, range.far + 1};
}
