/* The solver and the dealer's tests, against searches that share nothing with them. */
#include "support/fixture.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "bots/bot.h"
#include "engine/player.h"
#include "lands/registry.h"
#include "lands/types.h"
#include "search/reach.h"
#include "search/routes.h"
#include "search/solver.h"

enum { WIDTH = 4, HEIGHT = 3, CELLS = WIDTH * HEIGHT, MOST_ENERGY = 8, LANDS = 7, NONE = -1 };
enum { WALL = 0, RUINS = 1, FIRST_CHANGING = 5 };

struct puzzle {
    struct land lands[LANDS];
    uint8_t layout[CELLS];
    struct world world;
};

/* A harsh world. Its last two lands may become others, which then stay as they are. */
static void make_puzzle(struct puzzle *puzzle, struct random *random, bool changing)
{
    static const char *const names[LANDS] = {"barrier", "ruins", "c", "d", "e", "f", "g"};
    for (int i = 0; i < LANDS; i++) {
        const char *type = i <= RUINS ? names[i] : "plain";
        puzzle->lands[i] = (struct land){.name = names[i],
                                         .type = registry_find(registry_builtin, type),
                                         .energy = random_below(random, 8) - 4};
        if (changing && i >= FIRST_CHANGING) {
            int target = random_below(random, FIRST_CHANGING);
            puzzle->lands[i].becomes = &puzzle->lands[target == RUINS ? WALL : target];
        }
    }
    for (int i = 0; i < CELLS; i++) {
        int land = random_below(random, LANDS);
        puzzle->layout[i] = (uint8_t)(land == RUINS || i == 0 ? LANDS - 1 : land);
    }
    puzzle->layout[CELLS - 1 - random_below(random, 3)] = RUINS;
    int most = 1 + random_below(random, MOST_ENERGY);
    puzzle->world = (struct world){.lands = puzzle->lands,
                                   .land_count = LANDS,
                                   .width = WIDTH,
                                   .height = HEIGHT,
                                   .layout = puzzle->layout,
                                   .energy = 1 + random_below(random, most),
                                   .max_energy = most};
}

static int neighbor(int cell, int way)
{
    int x = cell % WIDTH + (way == 0) - (way == 1);
    int y = cell / WIDTH + (way == 2) - (way == 3);
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? y * WIDTH + x : NONE;
}

/* Breadth first through every cell, energy and set of changed cells. */
static int shortest_by_brute_force(const struct puzzle *puzzle)
{
    static struct state {
        int cell, energy, changed, steps;
    } queue[CELLS * (MOST_ENERGY + 1) << CELLS];
    static bool met[1 << CELLS][CELLS][MOST_ENERGY + 1];
    memset(met, 0, sizeof met);
    queue[0] = (struct state){.energy = puzzle->world.energy};
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int way = 0; way < 4; way++) {
            struct state next = queue[head];
            next.cell = neighbor(next.cell, way);
            if (next.cell == NONE) {
                continue;
            }
            const struct land *land = &puzzle->lands[puzzle->layout[next.cell]];
            land = (next.changed >> next.cell & 1) != 0 ? land->becomes : land;
            next.steps++;
            if (land->type->wins) {
                return next.steps;
            }
            next.energy = number_min(next.energy + land->energy, puzzle->world.max_energy);
            next.changed |= (land->becomes != NULL) << next.cell;
            if (!land->type->blocks && next.energy > 0 &&
                !met[next.changed][next.cell][next.energy]) {
                met[next.changed][next.cell][next.energy] = true;
                queue[tail++] = next;
            }
        }
    }
    return NONE;
}

static void measure_from(const struct puzzle *puzzle, int *distances, int cell, int distance)
{
    if (cell != NONE && puzzle->layout[cell] != WALL && distance < distances[cell]) {
        distances[cell] = distance;
        for (int way = 0; way < 4; way++) {
            measure_from(puzzle, distances, neighbor(cell, way), distance + 1);
        }
    }
}

static bool wins_directly(const struct puzzle *puzzle, const int *distances, int cell, int energy)
{
    bool wins = puzzle->layout[cell] == RUINS;
    for (int way = 0; way < 4 && energy > 0 && !wins; way++) {
        int next = neighbor(cell, way);
        if (next != NONE && distances[next] == distances[cell] + 1) {
            int after = energy + puzzle->lands[puzzle->layout[next]].energy;
            wins =
                wins_directly(puzzle, distances, next, number_min(after, puzzle->world.max_energy));
        }
    }
    return wins;
}

static void check_quick_tests(const struct puzzle *puzzle, const struct map *map, bool changing,
                              bool winnable)
{
    int distances[CELLS];
    for (int i = 0; i < CELLS; i++) {
        distances[i] = 2 * CELLS;
    }
    measure_from(puzzle, distances, 0, 0);
    struct arena arena = {0};
    struct reach *reach = reach_create(&arena, map);
    struct board board = board_of(map);
    struct origin origin = {&board, .player = player_new(map->world)};
    struct route direct = reach_by_direct_route(reach, origin);
    free(direct.steps);
    assert_int_equal(direct.length > 0, wins_directly(puzzle, distances, 0, origin.player.energy));
    if (!changing) {
        int64_t budget = SOLVER_BUDGET;
        assert_int_equal(reach_by_any_route(reach, origin, &budget),
                         winnable ? ANSWER_YES : ANSWER_NO);
    }
    arena_free(&arena);
    board_free(&board);
}

static void thousands_of_harsh_maps_agree_with_an_exhaustive_search(void **state)
{
    (void)state;
    enum { MAPS = 8000 };
    struct random random = {1};
    int winnable = 0;
    int roundabout = 0;
    for (int i = 0; i < MAPS; i++) {
        struct puzzle puzzle;
        make_puzzle(&puzzle, &random, i % 2 == 0);
        struct dealer *dealer = dealer_create(&puzzle.world);
        const struct map *map = dealer_deal(dealer, 0).map;
        int expected = shortest_by_brute_force(&puzzle);
        struct solution solution = bot_solve(map);
        assert_int_equal(solution.winnable, expected != NONE ? ANSWER_YES : ANSWER_NO);
        assert_int_equal(solution.optimal, expected != NONE);
        assert_int_equal(solution.route.length, expected != NONE ? expected : 0);
        check_quick_tests(&puzzle, map, i % 2 == 0, expected != NONE);
        winnable += expected != NONE;
        roundabout += expected > WIDTH + HEIGHT - 2;
        free(solution.route.steps);
        dealer_destroy(dealer);
    }
    /* The maps must be of every kind, or the agreement would show little. */
    assert_true(winnable > MAPS / 5 && winnable < MAPS * 4 / 5 && roundabout > MAPS / 200);
}

static struct solution solve(const struct loaded_world *loaded, int64_t budget)
{
    struct solution solution = solver_search(fixture_map(loaded, 1), budget);
    free(solution.route.steps);
    return (struct solution){solution.winnable, {NULL, solution.route.length}, solution.optimal};
}

static void walled_off_ruins_beside_a_farm_cannot_be_won(void **state)
{
    (void)state;
    assert_int_equal(solve(CLASSIC_WITH("map.layout=oo@o#X"), 100).winnable, ANSWER_NO);
    assert_int_equal(solve(CLASSIC_WITH("map.layout=bo@o#X"), 100).winnable, ANSWER_NO);
}

static void a_spent_budget_gives_an_honest_answer(void **state)
{
    (void)state;
    const struct loaded_world *farm =
        CLASSIC_WITH("map.layout=~@~..X", "lands.desert.energy=-1000");
    struct solution solution = solve(farm, 100);
    assert_true(solution.winnable == ANSWER_YES && solution.route.length == 0 && !solution.optimal);
    assert_int_equal(solve(farm, SOLVER_BUDGET).route.length, 1997 + 3); /* an odd count, to 2001 */

    assert_int_equal(solve(CLASSIC_WITH("map.layout=bbb@.....X"), 3).winnable, ANSWER_UNKNOWN);

    solution = solve(CLASSIC_WITH("map.layout=['@...X', 'oooo.', 'TTTTX']"), 1);
    assert_true(solution.winnable == ANSWER_YES && solution.route.length == 6 && !solution.optimal);
}

static void the_last_chance_heeds_the_lands_that_have_changed(void **state)
{
    (void)state;
    const struct loaded_world *loaded = CLASSIC_WITH("map.layout=TTTTc~@TXb", "player.energy=3");
    struct game *game = fixture_game(loaded, 1);
    fixture_walk(game, "wwwwww");
    assert_int_equal(game_status(game), GAME_EXHAUSTED);
    struct last_chance chance =
        solver_last_chance(fixture_map(loaded, 1), game_view(game), SOLVER_BUDGET);
    assert_true(chance.move == 3 && chance.certain);
    assert_false(solver_last_chance(fixture_map(loaded, 1), game_view(game), 0).certain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_harsh_maps_agree_with_an_exhaustive_search),
        cmocka_unit_test(walled_off_ruins_beside_a_farm_cannot_be_won),
        cmocka_unit_test(a_spent_budget_gives_an_honest_answer),
        cmocka_unit_test(the_last_chance_heeds_the_lands_that_have_changed),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
