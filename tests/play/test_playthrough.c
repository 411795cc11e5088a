/* A hunt, and the record that it keeps. */
#include "support/fixture.h"

#include <stdlib.h>

static void only_what_changes_or_helps_the_game_is_logged(void **state)
{
    (void)state;
    struct playthrough *play = fixture_playthrough(CLASSIC_WITH("map.layout=#@TX"), 1);
    assert_true(fixture_play(play, "u").refused);
    assert_int_equal(fixture_play(play, "w").step, STEP_BLOCKED);
    assert_false(playthrough_do(play, COMMAND_LOOK).logged);
    assert_int_equal(fixture_play(play, "h").hint.advice.direction, DIRECTION_EAST);
    assert_true(reply_is_move(fixture_play(play, "euee")));
    assert_true(fixture_play(play, "h").refused && fixture_play(play, "w").refused);
    const struct log *log = &play->record.log;
    assert_true(log->letters.length == 5 && log->tally.hints == 1 && log->tally.undos == 1);
    assert_true(playthrough_is_over(play) && !playthrough_is_lost(play));
}

static void a_hunt_can_begin_part_way_through_a_record(void **state)
{
    (void)state;
    struct playthrough *whole = fixture_playthrough(CLASSIC_WITH("map.layout=@TTTX"), 1);
    fixture_play(whole, "eeuee");
    struct playthrough *part = playthrough_create(&whole->record, 3);
    struct route route = route_of_view(part->view);
    assert_true(route.length == 1 && route.steps[0] == DIRECTION_EAST);
    assert_string_equal(part->record.started.text, whole->record.started.text);
    free(route.steps);
    playthrough_destroy(part);
}

static const struct land *land_drawn(const struct playthrough *play, struct position position)
{
    struct picture picture = picture_of_play(play);
    return picture_tile(&picture, position).land;
}

static void the_map_is_drawn_as_known_in_play_and_as_dealt_at_the_end(void **state)
{
    (void)state;
    struct playthrough *play = fixture_playthrough(CLASSIC_WITH("map.layout=@bTTX"), 1);
    fixture_play(play, "e");
    assert_string_equal(land_drawn(play, (struct position){1, 0})->name, "forest");
    assert_null(land_drawn(play, (struct position){4, 0}));
    fixture_play(play, "q");
    assert_string_equal(land_drawn(play, (struct position){1, 0})->name, "berries");
    assert_string_equal(land_drawn(play, (struct position){4, 0})->name, "ruins");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_changes_or_helps_the_game_is_logged),
        cmocka_unit_test(a_hunt_can_begin_part_way_through_a_record),
        cmocka_unit_test(the_map_is_drawn_as_known_in_play_and_as_dealt_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
