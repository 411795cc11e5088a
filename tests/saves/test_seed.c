/* Seeds. */
#include "support/fixture.h"

#include "saves/seed.h"

static void a_decimal_number_is_itself(void **state)
{
    (void)state;
    assert_true(seed_parse("007").number == 7);
    assert_string_equal(seed_parse("007").text, "7");
    assert_true(seed_parse("18446744073709551615").number == UINT64_MAX);
}

static void anything_else_is_hashed_with_fnv_1a(void **state)
{
    (void)state;
    assert_true(seed_parse("a").number == UINT64_C(0xaf63dc4c8601ec8c));
    assert_true(seed_parse("foobar").number == UINT64_C(0x85944171f73967e8));
    assert_true(seed_parse("18446744073709551616").number != 0);
    assert_string_equal(seed_parse("-1").text, "-1");
}

static void a_word_that_cannot_be_shown_goes_by_its_number(void **state)
{
    (void)state;
    struct seed seed = seed_parse("\x1b[2J\xff");
    assert_true(seed_parse(seed.text).number == seed.number);
    assert_string_equal(seed.text, seed_of_number(seed.number).text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decimal_number_is_itself),
        cmocka_unit_test(anything_else_is_hashed_with_fnv_1a),
        cmocka_unit_test(a_word_that_cannot_be_shown_goes_by_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
