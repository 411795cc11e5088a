/* Dealing maps. */
#include "support/fixture.h"

#include <string.h>

#include "base/random.h"

static int count_land(const struct map *map, const char *name)
{
    int count = 0;
    for (int y = 0; y < map_height(map); y++) {
        for (int x = 0; x < map_width(map); x++) {
            count += strcmp(map_land_at(map, (struct position){x, y})->name, name) == 0;
        }
    }
    return count;
}

static int distance_to_ruins(const struct playthrough *play)
{
    for (int y = 0; y < map_height(play->record.map); y++) {
        for (int x = 0; x < map_width(play->record.map); x++) {
            if (map_land_at(play->record.map, (struct position){x, y})->type->wins) {
                return position_distance(play->loaded->world.start, (struct position){x, y});
            }
        }
    }
    return -1;
}

static void the_generator_is_splitmix64(void **state)
{
    (void)state;
    struct random random = {0};
    assert_true(random_next(&random) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(random_next(&random) == UINT64_C(0x6e789e6aa1b965f4));
}

static void lands_are_dealt_in_proportion_to_their_weights(void **state)
{
    (void)state;
    const struct loaded_world *loaded = CLASSIC_WITH(
        "map.width=1000", "map.height=1000", "map.winnable=no", "lands.desert.weight=70",
        "lands.forest.weight=29.5", "lands.lake.weight=0.49", "lands.orchard.weight=0.01");
    static const char *const names[] = {"desert", "forest", "lake", "orchard"};
    static const double expected[] = {700000, 295000, 4900, 100};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const struct map *map = fixture_map(loaded, seed);
        double chi_square = 0;
        for (int i = 0; i < 4; i++) {
            double error = count_land(map, names[i]) - expected[i];
            chi_square += error * error / expected[i];
        }
        assert_true(chi_square < 16.27); /* three degrees of freedom, p = 0.001 */
        assert_int_equal(count_land(map, "berries") + count_land(map, "wall"), 0); /* weight 0 */
    }
}

static void counted_lands_keep_their_number_and_distances(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        CLASSIC_WITH("lands.ruins.max_distance=4", "lands.lookout.count=60");
    int at_distance[5] = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        const struct playthrough *play = fixture_playthrough(loaded, seed);
        assert_int_equal(count_land(play->record.map, "ruins"), 1);
        assert_int_equal(count_land(play->record.map, "lookout"), 60);
        assert_string_not_equal(map_land_at(play->record.map, loaded->world.start)->name,
                                "lookout");
        int distance = distance_to_ruins(play);
        assert_true(distance == 3 || distance == 4);
        at_distance[distance]++;
    }
    assert_true(at_distance[3] > 20 && at_distance[4] > 20);
}

static void a_range_with_too_few_cells_widens(void **state)
{
    (void)state;
    assert_int_equal(
        distance_to_ruins(fixture_playthrough(CLASSIC_WITH("map.width=2", "map.height=1"), 1)), 1);
    assert_int_equal(
        distance_to_ruins(fixture_playthrough(CLASSIC_WITH("lands.ruins.min_distance=99"), 1)), 10);
    const struct loaded_world *full =
        CLASSIC_WITH("lands.lookout.count=98", "lands.lookout.max_distance=1");
    assert_int_equal(count_land(fixture_map(full, 1), "lookout"), 98);
}

static void the_start_is_never_a_barrier_or_ruins(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        CLASSIC_WITH("lands.wall.weight=100", "lands.ruins.weight=100", "map.winnable=no");
    for (uint64_t seed = 0; seed < 100; seed++) {
        const struct land *land = map_land_at(fixture_map(loaded, seed), loaded->world.start);
        assert_false(land->type->blocks || land->type->wins);
    }
}

static void when_every_draw_fails_the_first_is_dealt(void **state)
{
    (void)state;
    const struct loaded_world *checked =
        CLASSIC_WITH("lands.lake.energy=-9", "lands.orchard.energy=-9", "player.energy=1");
    struct world unchecked = checked->world;
    unchecked.winnable = false;
    struct dealer *dealers[] = {dealer_create(&checked->world), dealer_create(&unchecked)};
    struct deal deal = dealer_deal(dealers[0], 5);
    struct deal first = dealer_deal(dealers[1], 5);
    assert_true(deal.hopeless);
    assert_int_equal(deal.draws, 1000);
    for (int i = 0; i < 100; i++) {
        struct position position = {i % 10, i / 10};
        assert_ptr_equal(map_land_at(deal.map, position), map_land_at(first.map, position));
    }
    dealer_destroy(dealers[0]);
    dealer_destroy(dealers[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(lands_are_dealt_in_proportion_to_their_weights),
        cmocka_unit_test(counted_lands_keep_their_number_and_distances),
        cmocka_unit_test(a_range_with_too_few_cells_widens),
        cmocka_unit_test(the_start_is_never_a_barrier_or_ruins),
        cmocka_unit_test(when_every_draw_fails_the_first_is_dealt),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
