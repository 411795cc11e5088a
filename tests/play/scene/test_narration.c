/* The story of a hunt. */
#include "support/fixture.h"

#include "play/scene/say.h"
#include "play/scene/telling/surroundings.h"

static void assert_reply(struct playthrough *play, struct reply reply, const char *expected)
{
    assert_string_equal(fixture_news(play, reply), expected);
}

static void placeholders_are_filled_and_double_braces_are_one(void **state)
{
    (void)state;
    struct playthrough *play = fixture_playthrough(
        CLASSIC_WITH("map.layout=@oX",
                     "text.more={{{count}}} {name} {seed} {x},{y} {energy} {moves}"),
        7);
    fixture_play(play, "e");
    assert_string_equal(say(play, "more", WITH("{x}")), "{{x}} test 7 1,0 7 1");
}

static void a_turn_tells_each_neighbour_and_its_cost(void **state)
{
    (void)state;
    struct playthrough *play = fixture_playthrough(
        CLASSIC_WITH("map.layout=['#o#', '.@X']", "player.energy=2", "intro=Go."), 1);
    assert_string_equal(fixture_words(play, PART_TITLE), "test (from test.yaml, seed 1)\n");
    assert_string_equal(fixture_words(play, PART_NEWS), "Go.\n");
    assert_string_equal(fixture_words(play, PART_NEIGHBORS),
                        "You see,\nan orchard to the north,\nthe edge of the world to the south,\n"
                        "a desert to the west,\nruins to the east.\n");
    static const char *const costs[] = {"+2", "blocked", "-2 fatal!", "treasure!"};
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        assert_string_equal(narrate_step(play, way).cost, costs[way]);
    }
}

static void each_command_gets_its_answer(void **state)
{
    (void)state;
    struct playthrough *play = fixture_playthrough(CLASSIC_WITH("map.layout=#@SLTTX"), 1);
    assert_reply(play, fixture_play(play, "u"), "There is no move to take back.\n");
    assert_reply(play, fixture_play(play, "w"), "Too high.\n");
    assert_reply(play, fixture_play(play, "n"), "You cannot go past the edge of the world.\n");
    assert_reply(play, fixture_play(play, "e"), "Read.\nThe treasure lies to the east.\n");
    struct scene scene = scene_after(play, fixture_play(play, "e"));
    assert_string_equal(scene_words(&scene, PART_NEWS), "High.\n");
    assert_string_equal(scene_words(&scene, PART_SIGHTS),
                        "From here you make out, in steps:\n  a forest: 2 west, 2 east\n"
                        "  ruins: 3 east\n  a wall: 3 west\n");
    assert_reply(play, fixture_play(play, "h"), "Hint: go east, towards the treasure.\n");
    assert_reply(play, playthrough_do(play, COMMAND_MAP),
                 "From 2,0 the treasure lies to the east.\n");
    assert_reply(play, fixture_play(play, "u"), "You take back a move.\n");
    assert_reply(play, fixture_play(play, "eeeee"), "This game is over.\n");
    assert_string_equal(fixture_words(play, PART_ENDING),
                        "The treasure is yours! You found it on move 5.\n");
    assert_contains(fixture_words(play, PART_REVIEW), "An assisted game (hints: 1, undos: 1).\n");
}

static void a_step_into_a_trap_is_called_fatal_and_a_run_stops_before_it(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        CLASSIC_WITH("map.layout=X@cc", "map.fog=false", "player.start_land=forest");
    struct session session = {.play = fixture_playthrough(loaded, 1)};
    struct scene scene = commands_line(&session, "2e");
    assert_string_equal(scene.reply.remark, "You stop, for the next step would be fatal.\n");
    assert_false(playthrough_is_over(session.play));
    assert_string_equal(narrate_step(session.play, DIRECTION_EAST).cost, "0 fatal!");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placeholders_are_filled_and_double_braces_are_one),
        cmocka_unit_test(a_turn_tells_each_neighbour_and_its_cost),
        cmocka_unit_test(each_command_gets_its_answer),
        cmocka_unit_test(a_step_into_a_trap_is_called_fatal_and_a_run_stops_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
