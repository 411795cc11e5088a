/* What the keys of a world mean. tests/program/test_check.py has the mistakes. */
#include "support/fixture.h"

#include <stdio.h>

#include "load/draft/color.h"

static void absent_keys_have_their_defaults(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        fixture_load("lands:\n"
                     "  moor: {description: d, outcome: o, weight: 0.25}\n"
                     "  Ruins: {description: d, outcome: o, count: 1}\n",
                     NULL);
    const struct world *world = &loaded->world;
    assert_string_equal(loaded->name, "test");
    assert_true(world->width == 10 && world->height == 10 && world->winnable);
    assert_true(world->energy == 5 && world->max_energy == 1000000);
    assert_true(world->start.x == 5 && world->start.y == 5 && world->start_land == NULL);
    assert_string_equal(world->lands[0].type->name, "plain");
    assert_true(world->lands[0].weight == 250000 && world->lands[0].energy == 0);
    assert_string_equal(world->lands[1].name, "ruins");
    assert_true(world->lands[1].type->wins);
    assert_int_equal(loaded->appearances[0].symbol, 'm');
}

static void null_removes_and_tilde_is_text(void **state)
{
    (void)state;
    const struct loaded_world *loaded = CLASSIC_WITH("lands.lake=NULL", "lands.forest.energy=null",
                                                     "lands.desert.symbol=~", "intro='null'");
    assert_int_equal(loaded->world.land_count, 9);
    assert_int_equal(loaded_world_land_of(loaded, 'T')->energy, 0);
    assert_string_equal(loaded_world_land_of(loaded, '~')->name, "desert");
    assert_string_equal(loaded->intro, "null");
}

static void changes_need_no_yaml_quotes(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        CLASSIC_WITH("lands.desert.outcome={Hot}: hut #3, 100%s", "lands.desert.color=#ff8800",
                     "lands.desert.symbol=*", "player.start=[1, 2]", "Player.Max-Energy=7",
                     "text.won={energy} left", "lands.st. ives.description=d",
                     "lands.st. ives.outcome=o", "lands.st. ives.count=2");
    assert_string_equal(loaded->lands[0].outcome, "{Hot}: hut #3, 100%s");
    assert_int_equal(loaded->appearances[0].color.value, 0xff8800);
    assert_int_equal(loaded->appearances[0].symbol, '*');
    assert_true(loaded->world.start.x == 1 && loaded->world.start.y == 2);
    assert_int_equal(loaded->world.max_energy, 7);
    assert_string_equal(loaded->phrases[phrase_find("won")], "{energy} left");
    assert_int_equal(loaded->lands[10].count, 2);
}

static void the_earlier_of_two_merges_wins_and_own_keys_win_over_both(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        fixture_load("lands:\n"
                     "  a: &a {description: A, outcome: A, energy: 1, weight: 1}\n"
                     "  b: &b {description: B, outcome: B, energy: 2, count: 1}\n"
                     "  ruins: {energy: 3, <<: [*b, *a]}\n",
                     NULL);
    assert_string_equal(fixture_messages(), "");
    assert_string_equal(loaded->lands[2].description, "B");
    assert_true(loaded->lands[2].energy == 3 && loaded->lands[2].weight == 1000000);
}

static void the_mark_of_a_layout_stands_on_its_commonest_ordinary_land(void **state)
{
    (void)state;
    const struct world *world = &CLASSIC_WITH("map.layout=['####', 'o@TT', '#XXX']")->world;
    assert_true(world->width == 4 && world->height == 3);
    assert_true(world->start.x == 1 && world->start.y == 1);
    assert_string_equal(world->start_land->name, "forest");
}

static void colours_fall_back_to_what_the_terminal_has(void **state)
{
    (void)state;
    assert_int_equal(color_number(color_parse("#ff8700"), 256), 208);
    assert_int_equal(color_number(color_parse("#808080"), 256), 244);
    assert_int_equal(color_number(color_parse("#10c020"), 8), 2);
    assert_int_equal(color_number(color_parse("Bright Blue"), 16), 12);
    assert_int_equal(color_number(color_parse("bright-blue"), 8), 4);
    assert_int_equal(color_number(color_parse("grey"), 8), -1);
    assert_int_equal(color_parse("#12345").kind, COLOR_NONE);
}

static void an_icon_that_is_not_one_character_is_dropped(void **state)
{
    (void)state;
    static const char *const icons[] = {
        "🌲", "👩🏽‍🌾", "🇫🇷", "e\u0301", "शि", "שׁ", "कख", "🌲🌲", "ab"};
    for (size_t i = 0; i < sizeof icons / sizeof icons[0]; i++) {
        char override[64];
        snprintf(override, sizeof override, "lands.lake.icon=%s", icons[i]);
        const struct loaded_world *loaded = CLASSIC_WITH(override);
        const char *icon = loaded->appearances[draft_find_land(loaded->draft, "lake")].icon;
        assert_string_equal(icon != NULL ? icon : "", i < 6 ? icons[i] : "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(absent_keys_have_their_defaults),
        cmocka_unit_test(null_removes_and_tilde_is_text),
        cmocka_unit_test(changes_need_no_yaml_quotes),
        cmocka_unit_test(the_earlier_of_two_merges_wins_and_own_keys_win_over_both),
        cmocka_unit_test(the_mark_of_a_layout_stands_on_its_commonest_ordinary_land),
        cmocka_unit_test(colours_fall_back_to_what_the_terminal_has),
        cmocka_unit_test(an_icon_that_is_not_one_character_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
