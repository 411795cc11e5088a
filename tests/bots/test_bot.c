/* The bots. */
#include "support/fixture.h"

#include <math.h>

#include "base/random.h"
#include "bots/bot.h"
#include "bots/verdict.h"

/* The caller destroys the game. */
static struct game *play(enum bot_kind kind, const struct map *map, uint64_t seed, int moves)
{
    struct game *game = game_create(map);
    struct bot *bot = bot_create(kind, map, moves, NULL);
    struct outcome outcome = bot_play(bot, map, seed);
    for (int i = 0; i < outcome.route.length; i++) {
        assert_int_equal(game_step(game, outcome.route.steps[i]), STEP_MOVED);
    }
    assert_int_equal(game_status(game), outcome.status);
    bot_destroy(bot);
    return game;
}

static enum direction last_move(enum bot_kind kind, const struct map *map, uint64_t seed, int moves)
{
    struct game *game = play(kind, map, seed, moves);
    assert_int_equal(view_move_count(game_view(game)), moves);
    enum direction direction = view_move(game_view(game), moves - 1).direction;
    game_destroy(game);
    return direction;
}

/* Deals the unseen cells afresh. Once a bearing is read the ruins are not unseen, and so stay. */
static struct map *scramble(const struct map *dealt, struct view *view, struct random *random)
{
    const struct world *world = view_rules(view);
    struct map *map = map_copy(dealt);
    for (int i = 0; i < world->width * world->height; i++) {
        struct position position = {i % world->width, i / world->width};
        const struct land *land = &world->lands[random_below(random, world->land_count)];
        bool told = view_clue_count(view) > 0 &&
                    (land->type->wins || map_land_at(map, position)->type->wins);
        if (!view_has_seen(view, position) && !told) {
            map_set_land(map, position, land);
        }
    }
    return map;
}

static void changing_unseen_cells_never_changes_a_move(void **state)
{
    (void)state;
    const struct loaded_world *loaded = CLASSIC_WITH(
        "lands.wall.weight=0.4", "lands.berries.weight=0.4", "lands.lookout.weight=0.2",
        "lands.signpost.weight=0.2", "lands.ruins.min_distance=7");
    struct random random = {1};
    int compared = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        const struct map *dealt = fixture_map(loaded, seed);
        enum bot_kind kind = (enum bot_kind)(seed % BOT_KINDS);
        for (int moves = 0; moves < 25; moves++) {
            struct game *game = play(kind, dealt, seed, moves);
            if (game_status(game) == GAME_PLAYING) {
                struct map *other = scramble(dealt, game_view(game), &random);
                assert_int_equal(last_move(kind, other, seed, moves + 1),
                                 last_move(kind, dealt, seed, moves + 1));
                map_destroy(other);
                compared++;
            }
            game_destroy(game);
        }
    }
    assert_true(compared > 1000);
}

static void the_random_bot_is_uniform_among_open_steps(void **state)
{
    (void)state;
    const struct map *map = fixture_map(CLASSIC_WITH("map.layout=['T#X', 'o@.', 'TTT']"), 1);
    int counts[DIRECTION_COUNT] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        counts[last_move(BOT_RANDOM, map, seed, 1)]++;
    }
    assert_int_equal(counts[DIRECTION_NORTH], 0);
    for (int way = DIRECTION_SOUTH; way <= DIRECTION_EAST; way++) {
        assert_true(counts[way] > 900 && counts[way] < 1100);
    }
}

static enum direction move_on(enum bot_kind kind, const char *layout, const char *energy, int moves)
{
    return last_move(kind, fixture_map(CLASSIC_WITH(layout, energy, "player.start_land=lake"), 1),
                     1, moves);
}

static void the_greedy_bot_wants_ruins_then_life_then_new_ground_then_pay(void **state)
{
    (void)state;
    assert_int_equal(move_on(BOT_GREEDY, "map.layout=o@X", "player.energy=5", 1), DIRECTION_EAST);
    assert_int_equal(move_on(BOT_GREEDY, "map.layout=X.o@~", "player.energy=5", 1), DIRECTION_WEST);
    assert_int_equal(move_on(BOT_GREEDY, "map.layout=@T.X", "player.energy=5", 2), DIRECTION_EAST);
    assert_int_equal(move_on(BOT_GREEDY, "map.layout=@T.X", "player.energy=3", 2), DIRECTION_WEST);
}

static void the_scout_follows_a_signpost_and_farms_for_a_dear_crossing(void **state)
{
    (void)state;
    assert_int_equal(
        move_on(BOT_SCOUT, "map.layout=['#####@#####', 'XTTTTSTTTTT']", "player.energy=20", 2),
        DIRECTION_WEST);
    assert_int_equal(
        move_on(BOT_SCOUT, "map.layout=['#####@#####', 'TTTTTSTTTTX']", "player.energy=20", 2),
        DIRECTION_EAST);
    const struct loaded_world *dear = CLASSIC_WITH("map.layout=oT@T.TX", "lands.desert.energy=-60");
    struct game *game = play(BOT_SCOUT, fixture_map(dear, 1), 1, 1000);
    assert_int_equal(game_status(game), GAME_WON);
    game_destroy(game);
}

static void the_interval_is_wilsons(void **state)
{
    (void)state;
    struct interval interval = verdict_interval(81, 263);
    assert_int_equal(lround(10000 * interval.low), 2553);
    assert_int_equal(lround(10000 * interval.high), 3662);
    assert_true(verdict_interval(0, 10).low == 0 && verdict_interval(10, 10).high == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_unseen_cells_never_changes_a_move),
        cmocka_unit_test(the_random_bot_is_uniform_among_open_steps),
        cmocka_unit_test(the_greedy_bot_wants_ruins_then_life_then_new_ground_then_pay),
        cmocka_unit_test(the_scout_follows_a_signpost_and_farms_for_a_dear_crossing),
        cmocka_unit_test(the_interval_is_wilsons),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
