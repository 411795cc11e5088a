/* Reading typed commands. */
#include "support/fixture.h"

static enum command parse(const char *const *phrases, const char *line)
{
    struct arena arena = {0};
    enum command command = command_parse(&arena, phrases, line).command;
    arena_free(&arena);
    return command;
}

static void case_and_surrounding_space_do_not_matter(void **state)
{
    (void)state;
    const struct loaded_world *loaded = CLASSIC_WITH("name=x");
    static const char *const norths[] = {"n", "NORTH", " n ", "go north", "Go \t N", "north\r"};
    for (size_t i = 0; i < sizeof norths / sizeof norths[0]; i++) {
        assert_int_equal(parse(loaded->phrases, norths[i]), COMMAND_NORTH);
    }
    assert_int_equal(parse(loaded->phrases, "Q"), COMMAND_QUIT);
    assert_int_equal(parse(loaded->phrases, "q"), COMMAND_QUIT);
    assert_int_equal(parse(loaded->phrases, "?"), COMMAND_HELP);
    assert_int_equal(parse(loaded->phrases, " \t"), COMMAND_BLANK);
}

static void a_near_miss_is_not_a_move(void **state)
{
    (void)state;
    const struct loaded_world *loaded = CLASSIC_WITH("name=x");
    static const char *const typos[] = {"nn", "no", "go", "gon", "go quit", "n e", "sail", "\xff"};
    for (size_t i = 0; i < sizeof typos / sizeof typos[0]; i++) {
        assert_int_equal(parse(loaded->phrases, typos[i]), COMMAND_UNKNOWN);
    }
}

static void translated_words_work_beside_the_english(void **state)
{
    (void)state;
    const struct loaded_world *loaded = CLASSIC_WITH("text.south=Süden", "text.north=север");
    assert_int_equal(parse(loaded->phrases, "SÜDEN"), COMMAND_SOUTH);
    assert_int_equal(parse(loaded->phrases, "go СЕВЕР"), COMMAND_NORTH);
    assert_int_equal(parse(CLASSIC_WITH("text.west=Έ Ț Ґ Ệ")->phrases, "έ ț ґ ệ"), COMMAND_WEST);
    assert_int_equal(parse(loaded->phrases, "south"), COMMAND_SOUTH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_and_surrounding_space_do_not_matter),
        cmocka_unit_test(a_near_miss_is_not_a_move),
        cmocka_unit_test(translated_words_work_beside_the_english),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
