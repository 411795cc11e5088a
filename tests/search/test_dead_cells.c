/* Pruning and the marks on stuck things, beside the model's search of every state. */
#include "support/fixture.h"

#include <limits.h>
#include <stdlib.h>

#include "search/breadth.h"
#include "search/dead_cells.h"
#include "search/solver.h"
#include "support/model.h"

enum { YARDS = 12000 };

struct yard {
    struct model_world made;
    struct dealer *dealer;
    const struct map *map;
    struct dead_cells cells;
    int marks; /* how many have been checked */
};

static void begin(struct yard *yard, struct random *random)
{
    model_make_yard(&yard->made, random);
    yard->dealer = dealer_create(&yard->made.world);
    yard->map = dealer_deal(yard->dealer, 0).map;
    yard->cells = dead_cells_of(yard->map);
}

static void end(struct yard *yard)
{
    free(yard->cells.dead);
    dealer_destroy(yard->dealer);
}

/* Searches with pruning or without, and returns what is left of the budget. */
static int64_t assert_finds(const struct map *map, bool prunes, int length)
{
    struct board board = board_of(map);
    struct route route = {0};
    int64_t budget = SOLVER_BUDGET;
    search_breadth_first((struct origin){&board, player_on(map), !prunes}, INT_MAX, &budget,
                         &route);
    assert_int_equal(route.length, length);
    free(route.steps);
    board_free(&board);
    return budget;
}

static void no_pruning_loses_a_route(void **state)
{
    (void)state;
    struct random random = {4};
    struct yard yard;
    int pruned_wins = 0;
    for (int i = 0; i < YARDS; i++) {
        begin(&yard, &random);
        int length = yard.cells.dead != NULL ? model_shortest(&yard.made) : -1;
        if (length >= 0) {
            bool pruned =
                assert_finds(yard.map, true, length) > assert_finds(yard.map, false, length);
            pruned_wins += pruned && length > 3;
        }
        end(&yard);
    }
    assert_true(pruned_wins > YARDS / 100);
}

/* Counts the things that bear no mark, and checks that none that does lies on the goal. */
static int count_unmarked(struct yard *yard, const struct model *model)
{
    int count = 0;
    for (int i = 0; i < MODEL_CELLS; i++) {
        int cell = grid_cell(yard->map, (struct position){i % MODEL_WIDTH, i / MODEL_WIDTH});
        if (model->things[i] != MODEL_NOTHING) {
            bool marked = dead_cells_trap(&yard->cells, cell, model->things[i]);
            assert_false(marked && &yard->made.lands[model->cells[i]] == yard->cells.goal);
            yard->marks += marked;
            count += !marked;
        }
    }
    return count;
}

static void check_marks(void *yard, const struct model *before, const struct model *after)
{
    assert_true(count_unmarked(yard, after) <= count_unmarked(yard, before));
}

static void a_thing_that_is_marked_stuck_never_reaches_the_goal(void **state)
{
    (void)state;
    struct random random = {5};
    struct yard yard = {.marks = 0};
    for (int i = 0; i < YARDS / 10; i++) {
        begin(&yard, &random);
        if (yard.cells.dead != NULL) {
            model_explore(&yard.made, check_marks, &yard);
        }
        end(&yard);
    }
    assert_true(yard.marks > YARDS);
}

static void a_crate_can_be_pushed_from_ground_that_has_just_become_a_wall(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        fixture_load("extends: sokoban\nlevels: null\n"
                     "lands: {thin: {symbol: t, becomes: wall, description: thin}, crate: {over: "
                     "{thin: T, goal: '*'}}}\n"
                     "map: {layout: ['###*###', '#@T--.#', '###-###', '###--$.']}\n",
                     NULL);
    assert_finds(fixture_map(loaded, 0), true, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pruning_loses_a_route),
        cmocka_unit_test(a_thing_that_is_marked_stuck_never_reaches_the_goal),
        cmocka_unit_test(a_crate_can_be_pushed_from_ground_that_has_just_become_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
