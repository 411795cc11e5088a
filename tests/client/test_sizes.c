/* A program that was built against the library holds its structs by value. So a change to one needs
 * a new major version, which is the number in the SONAME; and then new sizes here. */
#include "support/fixture.h"

#include "treasure/dealer.h"

static void the_structs_are_those_of_this_soname(void **state)
{
    (void)state;
    if (sizeof(void *) != 8) {
        skip();
    }
    assert_int_equal(SONAME_NUMBER, 4);
    assert_int_equal(sizeof(struct deal), 40);
    assert_int_equal(sizeof(struct position), 8);
    assert_int_equal(sizeof(struct bearing), 8);
    assert_int_equal(sizeof(struct sight), 8);
    assert_int_equal(sizeof(struct land_type), 32);
    assert_int_equal(sizeof(struct outlook), 12);
    assert_int_equal(sizeof(struct land_motion), 24);
    assert_int_equal(sizeof(struct land_case), 88);
    assert_int_equal(sizeof(struct land), 272);
    assert_int_equal(sizeof(struct move), 72);
    assert_int_equal(sizeof(struct move_visit), 24);
    assert_int_equal(sizeof(struct clue), 24);
    assert_int_equal(sizeof(struct world_item), 40);
    assert_int_equal(sizeof(struct world), 112);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_structs_are_those_of_this_soname)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
