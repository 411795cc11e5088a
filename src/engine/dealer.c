/* Dealing a map. docs/generator.md gives the procedure, which must never change. */
#include "treasure/dealer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/census.h"
#include "engine/grid.h"
#include "engine/reach.h"
#include "engine/rules.h"
#include "engine/scatter.h"
#include "engine/spawn.h"

enum { CELLS_TO_DRAW = 10000000, FEWEST_DRAWS = 10, MOST_DRAWS = 1000 };

struct dealer {
    const struct world *world;
    struct map *map;
    struct spawn_table anywhere;
    struct spawn_table at_start;
    struct scatter *scatter;
    struct reach *reach;
    bool lands_change;
    int max_draws;
};

static int compare_names(const void *a, const void *b)
{
    const struct land *const *first = a;
    const struct land *const *second = b;
    return strcmp((*first)->name, (*second)->name);
}

static void prepare_start(struct dealer *dealer, const struct land *const *by_name)
{
    const struct land *lands[WORLD_MAX_LANDS] = {0};
    int count = 0;
    for (int i = 0; i < dealer->world->land_count; i++) {
        if (rules_may_start_on(by_name[i])) {
            lands[count++] = by_name[i];
        }
    }
    spawn_prepare(&dealer->at_start, dealer->world, lands, count);
}

static void prepare_tables(struct dealer *dealer)
{
    const struct world *world = dealer->world;
    const struct land *by_name[WORLD_MAX_LANDS] = {0};
    for (int i = 0; i < world->land_count; i++) {
        by_name[i] = &world->lands[i];
    }
    qsort(by_name, (size_t)world->land_count, sizeof(const struct land *), compare_names);

    spawn_prepare(&dealer->anywhere, world, by_name, world->land_count);
    if (world->start_land == NULL) {
        prepare_start(dealer, by_name);
    }
    dealer->scatter = scatter_create(dealer->map, by_name);
    dealer->reach = reach_create(dealer->map);
    dealer->lands_change = census_take(world).changes;
    dealer->max_draws =
        number_clamp(CELLS_TO_DRAW / (world->width * world->height), FEWEST_DRAWS, MOST_DRAWS);
}

static void copy_layout(struct map *map)
{
    const struct world *world = map->world;
    size_t width = (size_t)world->width;
    for (int y = 0; y < world->height; y++) {
        memcpy(grid_row(map, y), &world->layout[(size_t)y * width], width);
    }
    if (world->start_land != NULL) {
        map_set_land(map, world->start, world->start_land);
    }
}

struct dealer *dealer_create(const struct world *world)
{
    assert(world_check(world) == WORLD_SOUND);
    struct dealer *dealer = memory_allocate(1, sizeof *dealer);
    dealer->world = world;
    dealer->map = map_create(world);
    if (world->layout != NULL) {
        copy_layout(dealer->map);
    } else {
        prepare_tables(dealer);
    }
    return dealer;
}

void dealer_destroy(struct dealer *dealer)
{
    if (dealer != NULL) {
        reach_destroy(dealer->reach);
        scatter_destroy(dealer->scatter);
        map_destroy(dealer->map);
        free(dealer);
    }
}

static void draw(struct dealer *dealer, struct random *random)
{
    const struct world *world = dealer->world;
    struct map *map = dealer->map;
    for (int y = 0; y < world->height; y++) {
        spawn_row(&dealer->anywhere, random, grid_row(map, y), world->width);
    }
    if (world->start_land != NULL) {
        map_set_land(map, world->start, world->start_land);
    } else if (!rules_may_start_on(map_land_at(map, world->start))) {
        spawn_row(&dealer->at_start, random, &map->cells[grid_cell(map, world->start)], 1);
    }
    scatter_place(dealer->scatter, map, random);
}

static bool can_be_won(struct dealer *dealer)
{
    struct origin origin = {dealer->map, rules_new_player(dealer->map)};
    if (dealer->lands_change) {
        return reach_by_direct_route(dealer->reach, origin) > 0;
    }
    int64_t no_limit = INT64_MAX;
    return reach_by_any_route(dealer->reach, origin, &no_limit) == ANSWER_YES;
}

struct deal dealer_deal(struct dealer *dealer, uint64_t seed)
{
    if (dealer->world->layout != NULL) {
        return (struct deal){.map = dealer->map, .draws = 1};
    }
    struct random random = {seed};
    for (int draws = 1; draws <= dealer->max_draws; draws++) {
        draw(dealer, &random);
        if (!dealer->world->winnable || can_be_won(dealer)) {
            return (struct deal){.map = dealer->map, .draws = draws};
        }
    }
    draw(dealer, &(struct random){seed});
    return (struct deal){.map = dealer->map, .draws = dealer->max_draws, .hopeless = true};
}
