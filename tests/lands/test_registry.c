/* The land types, and the contract that they keep. */
#include "support/fixture.h"

#include <string.h>

#include "base/number.h"
#include "engine/rules.h"
#include "lands/registry.h"
#include "play/narration.h"

static void assert_keeps_the_contract(const struct land_type *type)
{
    for (int change = -4; change <= 4; change++) {
        const struct land land = {
            .type = type, .description = "here", .energy = change, .radius = 2};
        assert_non_null(type->describe(&land));
        for (int energy = 1; energy <= 9 && !type->blocks; energy++) {
            struct player player = {.cell = 34, .stride = 10, .energy = energy, .max_energy = 9};
            struct sight sight = type->visit(&land, &player);
            assert_int_equal(sight.radius, type->has_radius ? 2 : 0);
            assert_int_equal(sight.bearing, strcmp(type->name, "signpost") == 0);
            assert_int_equal(player.energy, number_clamp(energy + effect_of(&land).gain, 0, 9));
            assert_int_equal(player.cell, 34);
            assert_int_equal(player_has_treasure(&player), type->wins);
        }
    }
}

static void every_registered_type_keeps_the_contract(void **state)
{
    (void)state;
    for (const struct land_type *type = registry_builtin; type->name != NULL; type++) {
        assert_keeps_the_contract(type);
        assert_ptr_equal(registry_find(registry_builtin, type->name), type);
    }
    assert_null(registry_find(registry_builtin, "volcano"));
}

static const char *mirage_describe(const struct land *land)
{
    (void)land;
    return "a shimmering lake";
}

static struct sight mirage_visit(const struct land *land, struct player *player)
{
    player_add_energy(player, -land->energy);
    return (struct sight){0};
}

static void a_type_of_ones_own_can_be_registered_and_played(void **state)
{
    (void)state;
    const struct land_type registry[] = {
        {.name = "mirage", .describe = mirage_describe, .visit = mirage_visit},
        *registry_find(registry_builtin, "ruins"),
        {.name = NULL},
    };
    assert_keeps_the_contract(&registry[0]);
    struct hunt *hunt =
        fixture_hunt(fixture_load("map: {layout: '@mr'}\n"
                                  "lands:\n"
                                  "  mirage: {description: d, outcome: o, energy: 2}\n"
                                  "  ruins: {description: d, outcome: o}\n",
                                  registry),
                     1);
    struct buffer text = {0};
    narrate_surroundings(hunt, &text);
    assert_contains(buffer_text(&text), "a shimmering lake to the east.");
    buffer_free(&text);
    hunt_do(hunt, COMMAND_EAST);
    assert_int_equal(player_energy(view_player(hunt_view(hunt))), 5 - 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_registered_type_keeps_the_contract),
        cmocka_unit_test(a_type_of_ones_own_can_be_registered_and_played),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
