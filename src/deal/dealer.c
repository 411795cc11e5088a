/* Dealing a map. docs/generator.md gives the procedure, which must never change. */
#include "deal/dealer.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "deal/drawn.h"
#include "deal/fair.h"
#include "deal/logic.h"
#include "deal/patches.h"
#include "deal/puzzle.h"
#include "deal/scatter.h"
#include "deal/spawn.h"
#include "engine/rules.h"
#include "search/reach.h"
#include "search/routes.h"
#include "search/trial.h"
#include "treasure/dealer.h"

enum { CELLS_TO_DRAW = 10000000, FEWEST_DRAWS = 10, MOST_DRAWS = 1000 };
enum { TRIAL_PER_CELL = 1000, MOST_PER_DEAL = 6000000, MOST_EASY_DRAWS = 8 };

struct dealer {
    struct arena arena;
    const struct world *world;
    struct census census;
    struct map *map;    /* the latest draw */
    struct board board; /* on which it is tried */
    const struct land *by_name[WORLD_MAX_LANDS];
    uint64_t patched; /* the set of lands that are grown in patches */
    struct spawn_table anywhere;
    struct spawn_table at_start;
    struct scatter *scatter;
    struct reach *reach;
    bool unfair; /* a layout that ought to be fair has no par */
    int max_draws;
    void (*watch)(int percent);
};

static int compare_names(const void *a, const void *b)
{
    const struct land *const *first = a;
    const struct land *const *second = b;
    return strcmp((*first)->name, (*second)->name);
}

static void prepare_tables(struct dealer *dealer)
{
    const struct world *world = dealer->world;
    const struct land **by_name = dealer->by_name;
    uint64_t ordinary = 0;
    for (int i = 0; i < world->land_count; i++) {
        by_name[i] = &world->lands[i];
        ordinary |= rules_may_start_on(by_name[i]) ? grid_bit(i) : 0;
    }
    qsort(by_name, (size_t)world->land_count, sizeof(const struct land *), compare_names);

    dealer->patched = patches_of(world, by_name);
    spawn_prepare(&dealer->anywhere, world, by_name, ~dealer->patched);
    if (world->start_land == NULL) {
        spawn_prepare(&dealer->at_start, world, by_name, ordinary);
    }
    dealer->scatter = scatter_create(&dealer->arena, dealer->map, by_name);
    dealer->reach = reach_create(&dealer->arena, dealer->map);
    dealer->census = census_take(world);
    dealer->max_draws =
        number_clamp(CELLS_TO_DRAW / (world->width * world->height), FEWEST_DRAWS, MOST_DRAWS);
}

struct dealer *dealer_create(const struct world *world)
{
    assert(world_check(world) == WORLD_SOUND);
    struct dealer *dealer = memory_allocate(1, sizeof *dealer);
    dealer->world = world;
    dealer->map = world->layout != NULL ? drawn_layout(world) : map_create(world);
    dealer->board = board_of(dealer->map);
    if (world->layout != NULL) {
        dealer->unfair =
            world->fair && fair_settle(dealer->map, NULL, &(int64_t){0}) == FAIRNESS_NONE;
    } else {
        prepare_tables(dealer);
    }
    return dealer;
}

void dealer_watch(struct dealer *dealer, void (*watch)(int percent))
{
    dealer->watch = watch;
}

void dealer_destroy(struct dealer *dealer)
{
    if (dealer != NULL) {
        arena_free(&dealer->arena);
        board_free(&dealer->board);
        map_destroy(dealer->map);
        free(dealer);
    }
}

/* Returns false if there was no room for some thing. */
static bool draw(struct dealer *dealer, struct random *random)
{
    const struct world *world = dealer->world;
    struct map *map = dealer->map;
    memset(map->things, GRID_NO_THING, map->cell_count);
    for (int y = 0; y < world->height; y++) {
        spawn_row(&dealer->anywhere, random, &map->cells[grid_cell(map, (struct position){0, y})],
                  world->width);
    }
    if (dealer->patched != 0) {
        patches_grow(map, dealer->by_name, dealer->patched, dealer->census.total_weight, random);
    }
    if (world->start_land != NULL) {
        map_set_land(map, world->start, world->start_land);
    } else if (!rules_may_start_on(map_land_at(map, world->start))) {
        spawn_row(&dealer->at_start, random, &map->cells[grid_cell(map, world->start)], 1);
    }
    scatter_place(dealer->scatter, map, random);
    return scatter_things(dealer->scatter, map, &dealer->board, random);
}

/* The trial ignores where things lie, and goes after no `win` but `gone`. So among things, or with
 * a `win`, a full search follows if it fails. */
static bool passes_trial(struct origin origin, int64_t *effort)
{
    const struct world *world = origin.board->map->world;
    int share = TRIAL_PER_CELL * world->width * world->height;
    int given = number_min(number_min(share, REACH_MOST_FOR_TRIAL), (int)(MOST_PER_DEAL - *effort));
    int64_t budget = given;
    struct route route = {0};
    bool won = reach_by_trial(origin, &budget, &route) == ANSWER_YES;
    *effort += given - budget;
    if (!won && (origin.board->counts.things > 0 || world->win != NULL)) {
        int64_t most = *effort + share < MOST_PER_DEAL ? *effort + share : MOST_PER_DEAL;
        route = puzzle_search(origin.board, INT_MAX, effort, most);
    }
    free(route.steps);
    return route.length > 0;
}

/* The board must show the latest draw. */
static bool can_be_won(struct dealer *dealer, int64_t *effort)
{
    struct origin origin = {&dealer->board, .player = player_new(dealer->world)};
    if (!dealer->census.energy_only) {
        return passes_trial(origin, effort);
    }
    if (dealer->census.changes) {
        struct route route = reach_by_direct_route(dealer->reach, origin);
        free(route.steps);
        return route.length > 0;
    }
    int64_t no_limit = INT64_MAX;
    return reach_by_any_route(dealer->reach, origin, &no_limit) == ANSWER_YES;
}

/* A hard draw is taken at once. If none turns up, the dice are put back to where they were before
 * the first easy draw, and that map is drawn again. */
static struct deal deal_fairly(struct dealer *dealer, uint64_t seed)
{
    struct map *map = dealer->map;
    struct deal deal = {.map = map};
    struct random random = {seed};
    struct random first_easy = random;
    int easy = 0;
    while (deal.draws + easy < dealer->max_draws && deal.effort < MOST_PER_DEAL &&
           easy < MOST_EASY_DRAWS) {
        struct random before = random;
        draw(dealer, &random);
        enum fairness fairness = fair_settle(map, &random, &deal.effort);
        deal.draws += fairness != FAIRNESS_EASY;
        if (fairness == FAIRNESS_HARD) {
            return deal;
        }
        if (fairness == FAIRNESS_EASY && easy++ == 0) {
            first_easy = before;
        }
    }
    map->energy = dealer->world->energy;
    draw(dealer, &first_easy);
    deal.hopeless = fair_settle(map, &first_easy, &deal.effort) == FAIRNESS_NONE;
    deal.draws += !deal.hopeless;
    return deal;
}

struct deal dealer_deal(struct dealer *dealer, uint64_t seed)
{
    struct deal deal = {.map = dealer->map, .draws = dealer->world->layout != NULL};
    if (dealer->world->layout != NULL) {
        deal.hopeless = dealer->unfair;
        return deal;
    }
    if (dealer->world->fair) {
        return deal_fairly(dealer, seed);
    }
    struct random random = {seed};
    if (dealer->world->logic) {
        draw(dealer, &random);
        return logic_shape(dealer->map, &random, dealer->watch);
    }
    while (deal.draws < dealer->max_draws && deal.effort < MOST_PER_DEAL) {
        bool whole = draw(dealer, &random);
        deal.draws++;
        board_restart(&dealer->board, dealer->map);
        if (puzzle_begins_won(&dealer->board)) {
            continue;
        }
        if (census_deals_puzzles(dealer->world) && whole) {
            return puzzle_shape(dealer->map, &dealer->board, &random, dealer->watch);
        }
        if (!dealer->world->winnable || (whole && can_be_won(dealer, &deal.effort))) {
            return deal;
        }
    }
    deal.crowded = !draw(dealer, &(struct random){seed});
    deal.hopeless = true;
    return deal;
}
