/* A sitting, and the saving of its hunts. */
#include "support/fixture.h"

#include <unistd.h>

#include "play/commands.h"
#include "play/shell.h"

static const char SAVED[] = "session test.yaml";
static const char *const overrides[] = {"player.energy=7"};
static const struct load_request request = {
    .world = TEST_WORLDS "/tour.yaml", .overrides = overrides, .override_count = 1};

static void a_saved_game_outlives_quitting_and_can_be_resumed(void **state)
{
    (void)state;
    struct diagnostics diagnostics = {0};
    const struct session blank = {
        .diagnostics = &diagnostics, .program = "t", .ui_flags = "", .request = request};
    struct session session = blank;
    unlink(SAVED);
    session.save_path = SAVED;
    assert_true(session_load(&session) && session_deal(&session, "a b"));
    assert_true(reply_is_move(commands_line(&session, "go EAST").reply));
    session_do(&session, COMMAND_QUIT);
    assert_false(playthrough_is_over(session.play));
    const char *text = session_say_commands(&session);
    assert_contains(text, "To go on: t resume 'session test.yaml'\n");
    assert_contains(text, " --set player.energy=7 --seed 'a b'\n");
    session_end(&session);

    session = blank;
    assert_true(session_resume(&session, SAVED, false));
    assert_int_equal(view_move_count(session.play->view), 1);
    session_again(&session, 0);
    assert_int_equal(view_move_count(session.play->view), 0);
    session_do(&session, COMMAND_QUIT);
    assert_true(playthrough_is_over(session.play));
    session_end(&session);

    session = blank;
    assert_true(session_review(&session, SAVED));
    assert_true(session.opened.log.letters.length == 1 &&
                session.play->record.log.letters.length == 0);
    session_end(&session);
    assert_int_equal(diagnostics.errors, 0);
    diagnostics_free(&diagnostics);
    assert_int_equal(unlink(SAVED), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_game_outlives_quitting_and_can_be_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
