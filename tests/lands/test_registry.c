/* The land types, and the contract that they keep. */
#include "support/fixture.h"

#include <stdlib.h>

#include "bots/bot.h"
#include "lands/registry.h"
#include "lands/types.h"
#include "modding/contract.h"
#include "play/scene/telling/surroundings.h"
#include "search/solver.h"

static void every_registered_type_keeps_the_contract(void **state)
{
    (void)state;
    for (const struct land_type *type = registry_builtin; type->name != NULL; type++) {
        assert_null(contract_breach(type));
        assert_ptr_equal(registry_find(registry_builtin, type->name), type);
    }
    assert_null(registry_find(registry_builtin, "volcano"));
}

static void each_type_adds_its_energy_and_asks_for_what_it_should(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        struct sight sight;
    } expected[] = {
        {"plain", {0}},
        {"ruins", {0}},
        {"hazard", {0}},
        {"lookout", {.radius = 2}},
        {"signpost", {.bearing = true}},
        {"milestone", {.distance = true}},
        {"ice", {.carry = LAND_CARRY_ONWARD}},
        {"portal", {.carry = LAND_CARRY_JUMP}},
        {"current", {.carry = LAND_CARRY_TOWARDS + (int)DIRECTION_WEST}},
    };
    for (size_t i = 0; i < sizeof expected / sizeof expected[0]; i++) {
        const struct land land = {.type = registry_find(registry_builtin, expected[i].name),
                                  .energy = -3,
                                  .radius = 2,
                                  .direction = DIRECTION_WEST};
        struct player player = {.energy = 5, .max_energy = 9};
        struct sight sight = land.type->visit(&land, &player);
        assert_int_equal(player.energy, 2);
        assert_int_equal(sight.radius, expected[i].sight.radius);
        assert_int_equal(sight.bearing, expected[i].sight.bearing);
        assert_int_equal(sight.distance, expected[i].sight.distance);
        assert_int_equal(sight.carry, expected[i].sight.carry);
    }
}

static const char *mirage_describe(const struct land *land)
{
    (void)land;
    return "a shimmering lake";
}

static struct sight halve(const struct land *land, struct player *player)
{
    (void)land;
    player_add_energy(player, -player_energy(player) / 2);
    return (struct sight){0};
}

static void a_type_that_halves_the_energy_gets_right_previews_and_routes(void **state)
{
    (void)state;
    struct arena arena = {0};
    const struct land_type extra[] = {
        {.name = "mirage", .describe = mirage_describe, .visit = halve}, {.name = NULL}};
    assert_null(contract_breach(extra));
    struct playthrough *play =
        fixture_playthrough(fixture_load("map: {layout: '@mmmmr'}\n"
                                         "player: {energy: 9}\n"
                                         "lands:\n"
                                         "  m: {type: mirage, description: d, outcome: o}\n"
                                         "  ruins: {description: d, outcome: o}\n",
                                         registry_with(&arena, extra)),
                            1);
    assert_string_equal(narrate_step(play, DIRECTION_EAST).sight, "a shimmering lake to the east.");
    struct picture picture = picture_of_play(play);
    assert_string_equal(picture_legend(&picture).entries[1].meaning, "m");
    assert_string_equal(narrate_step(play, DIRECTION_EAST).cost, "-4");
    fixture_play(play, "e");
    assert_string_equal(narrate_step(play, DIRECTION_EAST).cost, "-2");
    struct solution solution = bot_solve(play->record.map);
    assert_true(solution.optimal && solution.route.length == 5);
    free(solution.route.steps);
    fixture_clean_up(NULL);
    arena_free(&arena);
}

static int counted_visits;

static struct sight count_visit(const struct land *land, struct player *player)
{
    counted_visits++;
    player_add_energy(player, land->energy);
    return (struct sight){0};
}

static void every_visit_in_play_calls_the_type_even_a_fixed_one(void **state)
{
    (void)state;
    struct arena arena = {0};
    const struct land_type extra[] = {{"forest", mirage_describe, count_visit, .fixed = true},
                                      {.name = NULL}};
    const struct loaded_world *loaded =
        fixture_load("map: {layout: '@fffr'}\n"
                     "lands: {forest: {description: d}, ruins: {description: d}}\n",
                     registry_with(&arena, extra));
    struct game *game = game_create(fixture_map(loaded, 1));
    static const enum direction steps[] = {DIRECTION_EAST, DIRECTION_EAST, DIRECTION_WEST};
    counted_visits = 0;
    for (int i = 0; i < 3; i++) {
        game_step(game, steps[i]);
        assert_int_equal(counted_visits, i + 1);
    }
    game_destroy(game);
    fixture_clean_up(NULL);
    arena_free(&arena);
}

static struct sight carry_a_skater(const struct land *land, struct player *player)
{
    (void)land;
    return (struct sight){.carry = player_holds(player, 0) ? LAND_CARRY_ONWARD : LAND_CARRY_NONE};
}

static void a_type_that_reads_an_item_is_foreseen(void **state)
{
    (void)state;
    struct arena arena = {0};
    const struct land_type extra[] = {{"rink", mirage_describe, .visit = carry_a_skater},
                                      {.name = NULL}};
    struct playthrough *play =
        fixture_playthrough(fixture_load("map: {fog: false, layout: 'r@siiip'}\n"
                                         "player: {start_land: floor}\n"
                                         "lands:\n"
                                         "  floor: {description: d}\n"
                                         "  skates: {gives: skates, description: d}\n"
                                         "  i: {type: rink, description: d}\n"
                                         "  pit: {type: hazard, description: d}\n"
                                         "  ruins: {description: d}\n",
                                         registry_with(&arena, extra)),
                            1);
    fixture_play(play, "e");
    assert_string_equal(narrate_step(play, DIRECTION_EAST).cost, "deadly!");
    fixture_clean_up(NULL);
    arena_free(&arena);
}

static struct sight step_east(const struct land *land, struct player *player)
{
    (void)land;
    const struct land ground = {.type = registry_builtin};
    struct map *map = map_create(&(struct world){&ground, 1, 10, 10, .energy = 1, .max_energy = 1});
    player_move_east(player, map);
    map_destroy(map);
    return (struct sight){0};
}

static struct sight punish_the_rich(const struct land *land, struct player *player)
{
    (void)land;
    player_add_energy(player, player_energy(player) > 10 ? -8 : 0);
    return (struct sight){0};
}

static struct sight show_the_rich(const struct land *land, struct player *player)
{
    (void)land;
    return (struct sight){.bearing = player_energy(player) > 10};
}

static struct sight remember(const struct land *land, struct player *player)
{
    static int visits;
    (void)land;
    player_add_energy(player, visits++ % 2);
    return (struct sight){0};
}

static void a_type_that_breaks_the_contract_is_told_how(void **state)
{
    (void)state;
    const struct {
        struct land_type type;
        const char *reason;
    } cases[] = {
        {{"a", mirage_describe, .visit = step_east}, "moves the player"},
        {{"a", mirage_describe, .visit = punish_the_rich}, "more energy to a visit leaves less"},
        {{"a", mirage_describe, .visit = show_the_rich}, "depends on the energy"},
        {{"a", mirage_describe, .visit = remember}, "do different things"},
        {{"a", mirage_describe, .visit = registry_find(registry_builtin, "ruins")->visit},
         "if, and only if"},
        {{"a", mirage_describe, registry_builtin->visit, .wins = true}, "if, and only if"},
        {{"a", mirage_describe, halve, .fixed = true}, "says that it is fixed"},
        {{"a", .visit = registry_builtin->visit}, "lacks"},
        {{"A", mirage_describe, .visit = registry_builtin->visit}, "lower case"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *breach = contract_breach(&cases[i].type);
        assert_contains(breach != NULL ? breach : "", cases[i].reason);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_registered_type_keeps_the_contract),
        cmocka_unit_test(each_type_adds_its_energy_and_asks_for_what_it_should),
        cmocka_unit_test(a_type_that_halves_the_energy_gets_right_previews_and_routes),
        cmocka_unit_test(every_visit_in_play_calls_the_type_even_a_fixed_one),
        cmocka_unit_test(a_type_that_reads_an_item_is_foreseen),
        cmocka_unit_test(a_type_that_breaks_the_contract_is_told_how),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
