/* The rules of a turn. */
#include "support/fixture.h"

#include "base/number.h"
#include "base/random.h"
#include "engine/player.h"

static int energy_of(struct game *game)
{
    return player_energy(view_player(game_view(game)));
}

static void edges_and_barriers_cost_nothing(void **state)
{
    (void)state;
    struct game *game = fixture_game(CLASSIC_WITH("map.layout=['@#X', '~~~']"), 1);
    assert_int_equal(fixture_walk(game, "n"), STEP_EDGE);
    assert_int_equal(fixture_walk(game, "w"), STEP_EDGE);
    assert_int_equal(fixture_walk(game, "e"), STEP_BLOCKED);
    assert_int_equal(fixture_walk(game, "sees"), STEP_EDGE);
    assert_int_equal(fixture_walk(game, "e"), STEP_EDGE);
    assert_int_equal(view_move_count(game_view(game)), 3);
    assert_int_equal(energy_of(game), 5 + 3);
}

static void energy_that_would_go_below_zero_loses_at_zero(void **state)
{
    (void)state;
    struct game *game = fixture_game(CLASSIC_WITH("map.layout=@.X", "player.energy=1"), 1);
    fixture_walk(game, "e");
    assert_int_equal(game_status(game), GAME_EXHAUSTED);
    assert_int_equal(energy_of(game), 0);
    assert_int_equal(fixture_walk(game, "e"), STEP_GAME_OVER);
}

static void ruins_win_whatever_the_energy(void **state)
{
    (void)state;
    struct game *game =
        fixture_game(CLASSIC_WITH("map.layout=.@X", "player.energy=1", "lands.ruins.energy=-5"), 1);
    fixture_walk(game, "e");
    assert_int_equal(game_status(game), GAME_WON);
    assert_true(player_has_treasure(view_player(game_view(game))));
    assert_int_equal(energy_of(game), 0);
}

static void the_start_is_not_visited_until_the_player_comes_back(void **state)
{
    (void)state;
    struct game *game =
        fixture_game(CLASSIC_WITH("map.layout=@TX", "player.start_land=berries"), 1);
    assert_int_equal(energy_of(game), 5);
    fixture_walk(game, "ew");
    assert_int_equal(energy_of(game), 5 - 1 + 3);
    fixture_walk(game, "ew");
    assert_int_equal(energy_of(game), 7 - 1 - 1);
}

static void no_open_step_is_a_trap(void **state)
{
    (void)state;
    struct game *game = fixture_game(CLASSIC_WITH("map.layout=Tc@X"), 1);
    fixture_walk(game, "w");
    assert_int_equal(game_status(game), GAME_PLAYING);
    fixture_walk(game, "w");
    assert_int_equal(game_status(game), GAME_TRAPPED);
    assert_int_equal(game_status(fixture_game(CLASSIC_WITH("map.layout=@#TX"), 1)), GAME_TRAPPED);
}

static void undo_restores_the_lands_but_does_not_unsee(void **state)
{
    (void)state;
    struct game *game = fixture_game(CLASSIC_WITH("map.layout=@bTXTT"), 1);
    fixture_walk(game, "eee");
    assert_int_equal(game_status(game), GAME_WON);
    for (int i = 0; i < 3; i++) {
        assert_true(game_undo(game));
    }
    assert_false(game_undo(game));
    assert_int_equal(energy_of(game), 5);
    assert_false(player_has_treasure(view_player(game_view(game))));
    assert_string_equal(view_neighbor(game_view(game), DIRECTION_EAST)->name, "berries");
    assert_non_null(view_land_at(game_view(game), (struct position){4, 0}));
    assert_null(view_land_at(game_view(game), (struct position){5, 0}));
}

static void the_players_four_moves_stop_at_the_edges(void **state)
{
    (void)state;
    const struct map *map =
        fixture_map(CLASSIC_WITH("map.width=2", "map.height=2", "player.start=[0, 0]"), 1);
    struct player player = player_new(map->world);
    assert_false(player_move_north(&player, map) || player_move_west(&player, map));
    assert_true(player_move_south(&player, map) && player_move_east(&player, map));
    assert_false(player_move_south(&player, map) || player_move_east(&player, map));
    assert_int_equal(player_position(&player).x, map_width(map) - 1);
    assert_int_equal(player_position(&player).y, map_height(map) - 1);
    assert_true(player_move_north(&player, map) && player_move_west(&player, map));
}

static void random_walks_stay_on_the_map_and_follow_the_energy_rule(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        CLASSIC_WITH("map.width=5", "map.height=4", "player.max_energy=9", "lands.wall.weight=0.5");
    struct random random = {7};
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct game *game = fixture_game(loaded, seed);
        const struct map *map = fixture_map(loaded, seed);
        struct position position = {2, 2};
        int energy = 5;
        while (game_status(game) == GAME_PLAYING) {
            enum direction way = (enum direction)random_below(&random, DIRECTION_COUNT);
            const struct land *land = map_land_at(map, position_step(position, way));
            if (land != NULL && !land->type->blocks) {
                position = position_step(position, way);
                energy = number_clamp(energy + land->energy, 0, 9);
            }
            game_step(game, way);
            assert_int_equal(energy_of(game), energy);
            assert_int_equal(
                position_distance(position, player_position(view_player(game_view(game)))), 0);
            assert_true(position.x >= 0 && position.x < 5 && position.y >= 0 && position.y < 4);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_and_barriers_cost_nothing),
        cmocka_unit_test(energy_that_would_go_below_zero_loses_at_zero),
        cmocka_unit_test(ruins_win_whatever_the_energy),
        cmocka_unit_test(the_start_is_not_visited_until_the_player_comes_back),
        cmocka_unit_test(no_open_step_is_a_trap),
        cmocka_unit_test(undo_restores_the_lands_but_does_not_unsee),
        cmocka_unit_test(the_players_four_moves_stop_at_the_edges),
        cmocka_unit_test(random_walks_stay_on_the_map_and_follow_the_energy_rule),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
