/* The review of a finished game. */
#include "support/fixture.h"

#include "play/scene/telling/review.h"

static void assert_review(const char *layout, const char *keys, const char *expected)
{
    struct playthrough *play = fixture_playthrough(CLASSIC_WITH(layout, "player.energy=3"), 1);
    fixture_play(play, keys);
    assert_string_equal(fixture_words(play, PART_REVIEW), expected);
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

static bool is_perfect(struct playthrough *play, const char *keys)
{
    fixture_play(play, keys);
    assert_int_equal(game_status(play->game), GAME_WON);
    return review_is_perfect(play, play->record.log.tally);
}

/* The sign tells which mound it is, and the energy does not last for a wrong dig and the way back.
 */
static void perfect_takes_no_help_and_no_luck(void **state)
{
    (void)state;
    const struct loaded_world *fair =
        fixture_load("map: {winnable: fair, layout: ['m..@..X', '...!...']}\n"
                     "lands:\n"
                     "  grass: {symbol: ., energy: -1, description: grass}\n"
                     "  sign: {symbol: '!', type: signpost, energy: -1, description: a sign}\n"
                     "  mound: {symbol: m, energy: -3, description: a mound}\n"
                     "  ruins: {symbol: X, looks_like: mound, description: a tomb}\n",
                     NULL);
    assert_true(is_perfect(fixture_playthrough(fair, 1), "sneee"));
    assert_false(is_perfect(fixture_playthrough(fair, 1), "eee"));
    assert_false(is_perfect(fixture_playthrough(fair, 1), "hsneee"));
    struct playthrough *practice = fixture_playthrough(fair, 1);
    practice->record.practice = true;
    assert_false(is_perfect(practice, "sneee"));

    const struct loaded_world *puzzle = CLASSIC_WITH("map.layout=~@~X", "map.fog=false");
    assert_true(is_perfect(fixture_playthrough(puzzle, 1), "wuee"));
    assert_false(is_perfect(fixture_playthrough(puzzle, 1), "weee"));
    assert_false(is_perfect(fixture_playthrough(CLASSIC_WITH("map.layout=~@~X"), 1), "ee"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_takes_no_help_and_no_luck),
        cmocka_unit_test(a_loss_names_the_last_chance),
        cmocka_unit_test(a_map_that_cannot_be_won_blames_no_move),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
