/* The part that each land plays, as worked out from the rules. */
#include "support/fixture.h"

#include <string.h>

#include "play/scene/roles.h"

static struct casting casting_of(const char *yaml, const char *land)
{
    const struct loaded_world *loaded = fixture_load(yaml, NULL);
    struct casting cast[WORLD_MAX_LANDS];
    int index = 0;
    assert_non_null(loaded);
    roles_cast(loaded, NULL, cast);
    while (strcmp(loaded->lands[index].name, land) != 0) {
        assert_true(++index < loaded->world.land_count);
    }
    return cast[index];
}

static void each_land_has_the_role_that_its_rules_give_it(void **state)
{
    (void)state;
    static const char *const expected[][3] = {
        {"extends: default", "forest", "floor"},     {"extends: default", "ruins", "exit"},
        {"extends: sokoban", "crate", "block"},      {"extends: sokoban", "goal", "plate"},
        {"extends: sokoban", "wall", "wall"},        {"extends: citadel", "blue_gate", "gate"},
        {"extends: citadel", "lever", "find"},       {"extends: citadel", "pit", "hole"},
        {"extends: citadel", "sentry_north", "foe"}, {"extends: caves", "pit", "hazard"},
        {"extends: glacier", "ice", "ice"},
    };
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        assert_string_equal(roles_name(casting_of(expected[i][0], expected[i][1]).role),
                            expected[i][2]);
    }
}

static void a_barrier_that_faces_no_floor_is_outside(void **state)
{
    (void)state;
    const char *yaml = "extends: sokoban\nlevels: [{map: {layout: ['_#@$.']}}]";
    assert_int_equal(casting_of(yaml, "outside").role, ROLE_VOID);
    assert_int_equal(casting_of(yaml, "wall").role, ROLE_WALL);
}

static void a_land_is_a_variant_only_where_colour_alone_would_tell_it(void **state)
{
    (void)state;
    const char *yaml = "extends: default\nlands: {forest: {icon: null}, lake: {icon: null}}";
    assert_int_equal(casting_of(yaml, "forest").variant, 0);
    assert_int_equal(casting_of(yaml, "lake").variant, 1);
    assert_int_equal(casting_of(yaml, "orchard").variant, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_land_has_the_role_that_its_rules_give_it),
        cmocka_unit_test(a_barrier_that_faces_no_floor_is_outside),
        cmocka_unit_test(a_land_is_a_variant_only_where_colour_alone_would_tell_it),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
