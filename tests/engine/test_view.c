/* What the player gets to know. */
#include "support/fixture.h"

static int count_visible(struct view *view)
{
    int count = 0;
    for (int y = -1; y <= view_rules(view)->height; y++) {
        for (int x = -1; x <= view_rules(view)->width; x++) {
            count += view_land_at(view, (struct position){x, y}) != NULL;
        }
    }
    return count;
}

static void the_fog_hides_all_but_the_neighbours_until_the_end(void **state)
{
    (void)state;
    struct game *game = fixture_game(CLASSIC_WITH("player.energy=9"), 1);
    assert_int_equal(count_visible(game_view(game)), 5);
    fixture_walk(game, "n");
    assert_int_equal(count_visible(game_view(game)), 8);
    game_quit(game);
    assert_int_equal(count_visible(game_view(game)), 100);
    assert_false(view_has_seen(game_view(game), (struct position){0, 0}));
}

static void the_rules_do_not_give_away_a_drawn_map(void **state)
{
    (void)state;
    assert_null(view_rules(game_view(fixture_game(CLASSIC_WITH("map.layout=@TTX"), 1)))->layout);
}

static void a_lookout_reveals_a_diamond(void **state)
{
    (void)state;
    struct game *game =
        fixture_game(CLASSIC_WITH("lands.lookout.count=4", "lands.lookout.max_distance=1"), 1);
    fixture_walk(game, "n");
    assert_int_equal(count_visible(game_view(game)), 1 + 4 + 8 + 12);
}

static void a_signpost_points_to_the_first_of_the_nearest_ruins(void **state)
{
    (void)state;
    struct game *game = fixture_game(CLASSIC_WITH("map.layout=[XTTTX, T@STT, TTTXT, TTXTT]"), 1);
    fixture_walk(game, "e");
    assert_int_equal(view_clue_count(game_view(game)), 1);
    assert_int_equal(view_clue(game_view(game), 0).bearing.east, 1);
    assert_int_equal(view_clue(game_view(game), 0).bearing.south, 1);
}

static void every_bearing_agrees_with_a_plain_search(void **state)
{
    (void)state;
    const struct loaded_world *loaded = CLASSIC_WITH(
        "lands.ruins.count=6", "lands.signpost.count=4", "lands.signpost.max_distance=1");
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct game *game = fixture_game(loaded, seed);
        game_step(game, (enum direction)(seed % DIRECTION_COUNT));
        struct clue clue = view_clue(game_view(game), 0);
        const struct map *map = fixture_map(loaded, seed);
        struct position nearest = {99, 99};
        for (int i = 0; i < 100; i++) {
            struct position at = {i % 10, i / 10};
            if (map_land_at(map, at)->type->wins &&
                position_distance(clue.position, at) < position_distance(clue.position, nearest)) {
                nearest = at;
            }
        }
        struct bearing expected = position_bearing(clue.position, nearest);
        assert_memory_equal(&clue.bearing, &expected, sizeof expected);
    }
}

static void a_bearing_names_an_axis_only_beyond_one_in_two(void **state)
{
    (void)state;
    static const struct {
        struct position to;
        struct bearing expected;
    } cases[] = {
        {{2, 1}, {1, 0}}, {{3, 2}, {1, 1}},   {{-1, -2}, {0, -1}},
        {{0, 5}, {0, 1}}, {{-5, 3}, {-1, 1}}, {{0, 0}, {0, 0}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct bearing bearing = position_bearing((struct position){0, 0}, cases[i].to);
        assert_memory_equal(&bearing, &cases[i].expected, sizeof bearing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fog_hides_all_but_the_neighbours_until_the_end),
        cmocka_unit_test(the_rules_do_not_give_away_a_drawn_map),
        cmocka_unit_test(a_lookout_reveals_a_diamond),
        cmocka_unit_test(a_signpost_points_to_the_first_of_the_nearest_ruins),
        cmocka_unit_test(every_bearing_agrees_with_a_plain_search),
        cmocka_unit_test(a_bearing_names_an_axis_only_beyond_one_in_two),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
