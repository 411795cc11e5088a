/* Random mixes of items, carries, hazards, disguises, forms, clocks and things, against the model.
 */
#include "support/fixture.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "bots/bot.h"
#include "engine/known.h"
#include "engine/player.h"
#include "search/breadth.h"
#include "search/routes.h"
#include "search/solver.h"
#include "search/trial.h"
#include "support/model.h"

struct trial {
    struct model_world made;
    struct dealer *dealer;
    const struct map *map;
    struct game *game;
    unsigned seen; /* a bit for each cell, and the same for those ever visited */
    unsigned visited;
};

static void begin(struct trial *trial, struct random *random, bool lively)
{
    model_make_world(&trial->made, random, lively);
    trial->dealer = dealer_create(&trial->made.world);
    trial->map = dealer_deal(trial->dealer, 0).map;
    trial->game = game_create(trial->map);
    trial->seen = trial->made.world.fogless ? ~0U : 0;
    trial->visited = 1;
}

static void end(struct trial *trial)
{
    game_destroy(trial->game);
    dealer_destroy(trial->dealer);
}

static void assert_same_player(const struct player *player, const struct model *model)
{
    struct position at = player_position(player);
    assert_int_equal(at.y * MODEL_WIDTH + at.x, model->at);
    assert_int_equal(player_energy(player), model->energy);
    for (int i = 0; i < MODEL_ITEMS; i++) {
        assert_int_equal(player_holds(player, i), model->items[i]);
    }
}

static void assert_same(struct trial *trial, const struct model *model)
{
    struct view *view = game_view(trial->game);
    uint64_t warnings = 0;
    assert_int_equal(view_status(view), model->status);
    assert_same_player(view_player(view), model);
    for (int cell = 0; cell < MODEL_CELLS; cell++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            int next = model_neighbor(cell, way);
            bool near = next >= 0 && (cell == model->at || (trial->visited >> cell & 1) != 0);
            trial->seen |= near ? 1U << next | 1U << cell : 0;
            if (near && cell == model->at &&
                trial->made.lands[model->cells[next]].warning != NULL) {
                warnings |= 1U << model->cells[next];
            }
        }
    }
    assert_int_equal(view_warnings(view), warnings);
    for (int cell = 0; cell < MODEL_CELLS && model->status == GAME_PLAYING; cell++) {
        const struct land *land =
            &trial->made.lands[model_form(&trial->made, model, model->cells[cell])];
        int thing = model_form(&trial->made, model, model->things[cell]);
        assert_ptr_equal(
            view_thing_at(view, (struct position){cell % MODEL_WIDTH, cell / MODEL_WIDTH}),
            thing != MODEL_NOTHING ? &trial->made.lands[thing] : NULL);
        land =
            land->looks_like != NULL && (trial->visited >> cell & 1) == 0 ? land->looks_like : land;
        assert_ptr_equal(
            view_land_at(view, (struct position){cell % MODEL_WIDTH, cell / MODEL_WIDTH}),
            (trial->seen >> cell & 1) != 0 ? land : NULL);
    }
}

static bool has_disguises(const struct model_world *made)
{
    bool any = false;
    for (int i = 0; i < MODEL_LANDS; i++) {
        any |= made->lands[i].looks_like != NULL;
    }
    return any;
}

static void play_undo_and_previews_agree_with_the_model(void **state)
{
    (void)state;
    struct random random = {1};
    int endings[GAME_RAN_OUT + 1] = {0};
    int previews[GAME_RAN_OUT + 1] = {0};
    int stirs = 0;
    for (int i = 0; i < 12000; i++) {
        struct trial trial;
        struct model models[40];
        int moves = 0;
        begin(&trial, &random, i % 4 != 0);
        models[0] = model_start(&trial.made);
        for (int turn = 0; turn < 39; turn++) {
            assert_same(&trial, &models[moves]);
            endings[models[moves].status]++;
            if (models[moves].status != GAME_PLAYING || random_below(&random, 8) == 0) {
                moves -= game_undo(trial.game);
                continue;
            }
            enum direction way = (enum direction)random_below(&random, MODEL_WAIT + 1);
            struct preview preview = known_preview(game_view(trial.game), way);
            models[moves + 1] = models[moves];
            bool moved = model_move(&trial.made, &models[moves + 1], (int)way, &trial.visited);
            enum step_result result =
                way == DIRECTION_WAIT ? game_wait(trial.game) : game_step(trial.game, way);
            assert_int_equal(result == STEP_MOVED, moved);
            assert_int_equal(preview.open, moved);
            stirs += memcmp(models[moves].things, models[moves + 1].things, MODEL_CELLS) != 0;
            moves += moved;
            if (trial.made.world.fogless && !has_disguises(&trial.made)) {
                assert_same_player(&preview.player, &models[moves]);
                assert_int_equal(preview.status, models[moves].status);
                previews[preview.status]++;
            }
        }
        end(&trial);
    }
    assert_true(stirs > 10000);
    assert_true(endings[GAME_WON] > 100 && endings[GAME_EXHAUSTED] > 100);
    assert_true(previews[GAME_PLAYING] > 1000 && previews[GAME_TRAPPED] > 5);
    assert_true(endings[GAME_TRAPPED] > 100 && endings[GAME_KILLED] > 100 &&
                endings[GAME_RAN_OUT] > 100);
}

static void the_solver_is_exact_and_the_trial_never_passes_a_lost_map(void **state)
{
    (void)state;
    enum { MAPS = 6000 };
    struct random random = {2};
    int winnable = 0;
    int passed = 0;
    int long_ones = 0;
    for (int i = 0; i < MAPS; i++) {
        struct trial trial;
        begin(&trial, &random, i % 3 != 0);
        int expected = model_shortest(&trial.made);
        if (expected < 0) {
            end(&trial);
            continue;
        }
        struct solution solution = bot_solve(trial.map);
        assert_int_equal(solution.winnable, expected > 0 ? ANSWER_YES : ANSWER_NO);
        assert_int_equal(solution.route.length, expected);
        assert_int_equal(solution.optimal, expected > 0);

        struct board board = board_of(trial.map);
        struct route route = {0};
        int64_t budget = 16000;
        bool passes =
            reach_by_trial((struct origin){&board, .player = player_new(&trial.made.world)},
                           &budget, &route) == ANSWER_YES;
        assert_true(!passes || expected > 0);
        free(route.steps);
        route = (struct route){0};
        budget = SOLVER_BUDGET;
        struct origin origin = {&board, .player = player_new(&trial.made.world)};
        assert_int_equal(search_breadth_first(origin, INT_MAX, &budget, &route), solution.winnable);
        assert_int_equal(route.length, expected);
        winnable += expected > 0;
        passed += passes;
        long_ones += expected > 6;
        free(route.steps);
        free(solution.route.steps);
        board_free(&board);
        end(&trial);
    }
    assert_true(winnable > MAPS / 5 && winnable < MAPS * 4 / 5 && long_ones > MAPS / 100);
    assert_true(passed > winnable * 95 / 100);
}

/* With nothing hidden, the scout's search is exact. */
static void every_bot_plays_any_mix_and_the_scout_wins_what_it_sees_whole(void **state)
{
    (void)state;
    struct random random = {3};
    int seen_whole = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct trial trial;
        begin(&trial, &random, seed % 2 == 0);
        enum game_status endings[BOT_KINDS];
        int shortest = model_shortest(&trial.made);
        for (int kind = 0; kind < BOT_KINDS; kind++) {
            struct bot *bot = bot_create((enum bot_kind)kind, trial.map, 60, NULL);
            struct outcome outcome = bot_play(bot, trial.map, seed);
            int moves = outcome.route.length;
            endings[kind] = outcome.status;
            bot_destroy(bot);
            assert_true(endings[kind] != GAME_PLAYING || moves == 60);
            assert_true(endings[kind] != GAME_WON || (shortest != 0 && moves >= shortest));
        }
        if (trial.made.world.fogless && !has_disguises(&trial.made) && shortest >= 0) {
            assert_int_equal(endings[BOT_SCOUT] == GAME_WON, shortest > 0);
            seen_whole++;
        }
        end(&trial);
    }
    assert_true(seen_whole > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_undo_and_previews_agree_with_the_model),
        cmocka_unit_test(the_solver_is_exact_and_the_trial_never_passes_a_lost_map),
        cmocka_unit_test(every_bot_plays_any_mix_and_the_scout_wins_what_it_sees_whole),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
