/* Pointing at a cell. */
#include "support/fixture.h"

#include <stdlib.h>

#include "play/scene/say.h"
#include "play/way_finding.h"

#define DRAWN(...)                                                                                 \
    CLASSIC_WITH("map.fog=false", "player.energy=20", "player.start_land=forest", __VA_ARGS__)
#define LAND(name, keys) "lands." name "={description: d, outcome: o, " keys "}"

static void assert_plan(const struct loaded_world *loaded, int x, int y, const char *expected)
{
    const struct playthrough *play = fixture_playthrough(loaded, 1);
    struct route route = way_to_place(play, (struct position){x, y});
    assert_string_equal(say_route(play, route, ""), expected);
    free(route.steps);
}

static void a_walk_goes_the_cheapest_way_and_then_the_shortest(void **state)
{
    (void)state;
    assert_plan(DRAWN("map.layout=['@..T', 'TTTT', 'TTTX']", "lands.desert.energy=-3"), 3, 0,
                "seeen");
    assert_plan(DRAWN("map.layout=['@TTT', 'TTTT', 'TTTX']"), 3, 0, "eee");
}

static void a_walk_ends_only_on_a_known_cell_that_can_be_reached(void **state)
{
    (void)state;
    assert_plan(DRAWN("map.layout=['@TTX']", "map.fog=true"), 2, 0, "");
    assert_plan(DRAWN("map.layout=['@#TX']"), 2, 0, "");
    assert_plan(DRAWN("map.layout=['@TTX']"), 9, 9, "");
    assert_plan(DRAWN("map.layout=['X@T#']"), 3, 0, "ee");
}

static void a_walk_crosses_no_treasure_ice_toll_or_suspected_pit(void **state)
{
    (void)state;
    assert_plan(DRAWN("map.layout=['@XT', '...']"), 2, 0, "seen");
    assert_plan(DRAWN("map.layout=['@_T#', '...X']", LAND("ice", "type: ice, symbol: _")), 2, 0,
                "seen");
    assert_plan(DRAWN("map.layout=['@DT#', '...X']", "items.key.start=1",
                      LAND("door", "takes: key, symbol: D")),
                2, 0, "seen");
    assert_plan(DRAWN("map.layout=['P@TT', '#..X']",
                      LAND("pit", "type: hazard, looks_like: forest, warning: w, symbol: P")),
                3, 0, "");
}

static void pointing_steps_slides_or_says_why_not(void **state)
{
    (void)state;
    struct session session = {
        .play = fixture_playthrough(
            DRAWN("map.layout=['@T___T', '#####T', 'XTT#TT']", LAND("ice", "type: ice, symbol: _")),
            1)};
    assert_int_equal(commands_place(&session, (struct position){0, 0}).reply.command, COMMAND_LOOK);
    assert_true(reply_is_move(commands_place(&session, (struct position){1, 0}).reply));
    struct reply reply = commands_place(&session, (struct position){0, 2}).reply;
    assert_string_equal(fixture_news(session.play, reply), "You know of no plain way there.\n");
    commands_place(&session, (struct position){4, 0});
    assert_int_equal(player_position(view_player(session.play->view)).x, 5);
    commands_place(&session, (struct position){4, 2});
    assert_int_equal(view_move_count(session.play->view), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_goes_the_cheapest_way_and_then_the_shortest),
        cmocka_unit_test(a_walk_ends_only_on_a_known_cell_that_can_be_reached),
        cmocka_unit_test(a_walk_crosses_no_treasure_ice_toll_or_suspected_pit),
        cmocka_unit_test(pointing_steps_slides_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
