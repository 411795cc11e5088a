/* Finding what a map could do without. */
#include "support/fixture.h"

#include "engine/grid.h"
#include "load/draft/draft.h"
#include "modding/needless.h"

/* Only the lever and the stairs matter: with no gate or no walls, the route is just as long. */
static const char LEVEL[] = "extends: citadel\n"
                            "levels: [{map: {layout: ['@#..,', '.lB.X', '###.$']}}]\n";

static void what_changes_no_route_is_named(void **state)
{
    (void)state;
    const struct loaded_world *loaded = fixture_load(LEVEL, NULL);
    struct needless needless = needless_on(fixture_map(loaded, 0), 5);
    uint64_t expected = 0;
    for (const char *const *name =
             (const char *const[]){"wall", "blue_gate", "straw", "crate", NULL};
         *name != NULL; name++) {
        expected |= grid_bit(draft_find_land(loaded->draft, *name));
    }
    assert_string_equal(needless.ground->name, "floor");
    assert_int_equal(needless.lands, expected);
    assert_int_equal(needless.unsure, 0);
}

static void a_wall_that_lengthens_the_route_is_needed(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        fixture_load("extends: citadel\nlevels: [{map: {layout: ['@#X', '...']}}]\n", NULL);
    assert_int_equal(needless_on(fixture_map(loaded, 0), 4).lands, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_changes_no_route_is_named),
        cmocka_unit_test(a_wall_that_lengthens_the_route_is_needed),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
