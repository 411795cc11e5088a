/* The review of a finished game. */
#include "support/fixture.h"

static void assert_review(const char *layout, const char *keys, const char *expected)
{
    struct hunt *hunt = fixture_hunt(CLASSIC_WITH(layout, "player.energy=3"), 1);
    fixture_play(hunt, keys);
    assert_string_equal(fixture_words(hunt, PART_REVIEW), expected);
}

static void a_loss_names_the_last_chance(void **state)
{
    (void)state;
    assert_review("map.layout=TT@X", "wwe",
                  "Your moves: 3\nShortest route: 1\nThe scout bot: won in 1\n"
                  "You could still have won until move 2, when you went west.\n");
}

static void a_map_that_cannot_be_won_blames_no_move(void **state)
{
    (void)state;
    assert_review("map.layout=@..X", "ee",
                  "Your moves: 2\nShortest route: none, this map cannot be won\n"
                  "The scout bot: lost in 2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loss_names_the_last_chance),
        cmocka_unit_test(a_map_that_cannot_be_won_blames_no_move),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
