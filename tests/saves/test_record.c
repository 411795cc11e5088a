/* Reading records that were cut short. tests/program/test_saves.py has the rest. */
#include "support/fixture.h"

#include <string.h>

#include "saves/record_read.h"

/* How many commands the first `length` bytes hold, or -1 if they are refused. */
static int count_commands(const struct buffer *whole, size_t length)
{
    struct buffer part = {0};
    struct diagnostics diagnostics = {0};
    struct record record;
    buffer_add_bytes(&part, whole->bytes, length);
    struct loaded_world *loaded = record_read(&record, NULL, "cut.yaml", &part, &diagnostics);
    int count = loaded != NULL ? (int)record.log.letters.length : -1;
    assert_int_equal(diagnostics.errors > 0, loaded == NULL);
    record_free(&record);
    loaded_world_destroy(loaded);
    diagnostics_free(&diagnostics);
    buffer_free(&part);
    return count;
}

static void a_record_cut_at_any_byte_gives_its_whole_moves_or_is_refused(void **state)
{
    (void)state;
    static const enum command log[] = {COMMAND_HINT, COMMAND_NORTH, COMMAND_UNDO, COMMAND_EAST,
                                       COMMAND_WEST};
    struct playthrough *play =
        fixture_playthrough(CLASSIC_WITH("name=Café 森", "player.energy=9"), 1);
    for (size_t i = 0; i < sizeof log / sizeof log[0]; i++) {
        playthrough_do(play, log[i]);
    }
    struct buffer whole = {0};
    buffer_add(&whole, arena_adopt(play->arena, record_write(&play->record)));
    size_t moves_begin =
        (size_t)(strstr(whole.bytes, "\nmoves:") - whole.bytes) + strlen("\nmoves:");

    int expected = -1;
    for (size_t length = 0; length <= whole.length; length++) {
        bool ends_a_move = length > moves_begin + strlen(" |") && whole.bytes[length] == '\n';
        expected += length == moves_begin || ends_a_move;
        assert_int_equal(count_commands(&whole, length), expected);
    }
    assert_int_equal(expected, 5);
    buffer_free(&whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_cut_at_any_byte_gives_its_whole_moves_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
