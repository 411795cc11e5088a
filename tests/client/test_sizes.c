/* A program that was built against the library holds its structs by value. So a change to one needs
 * a new major version, which is the number in the SONAME; and then new sizes and fields here. */
#include "support/fixture.h"

#include "treasure/dealer.h"

/* A field that is added in padding leaves the size as it was. So each struct is also copied field
 * by field, in order, and this file does not compile until a new field is in its struct's list. */
#pragma GCC diagnostic error "-Wmissing-field-initializers"
#define ASSERT_LAYOUT(name, size, ...)                                                             \
    do {                                                                                           \
        const struct name it = {0};                                                                \
        const struct name copy = {__VA_ARGS__};                                                    \
        assert_int_equal(sizeof copy, size);                                                       \
    } while (0)

static void the_structs_are_those_of_this_soname(void **state)
{
    (void)state;
    if (sizeof(void *) != 8) {
        skip();
    }
    assert_int_equal(SONAME_NUMBER, 4);
    ASSERT_LAYOUT(deal, 48, it.map, it.draws, it.hopeless, it.effort, it.crowded, it.shortest,
                  it.twists, it.insights, it.depth, it.off_aim);
    ASSERT_LAYOUT(position, 8, it.x, it.y);
    ASSERT_LAYOUT(bearing, 8, it.east, it.south);
    ASSERT_LAYOUT(sight, 8, it.radius, it.bearing, it.distance, it.carry);
    ASSERT_LAYOUT(land_type, 56, it.name, it.describe, it.visit, it.blocks, it.wins, it.has_radius,
                  it.fixed, it.kills, it.has_direction, it.has_destination, it.answer, it.tell,
                  it.area);
    ASSERT_LAYOUT(outlook, 12, it.east, it.south, it.free_ways);
    ASSERT_LAYOUT(land_motion, 24, it.name, it.choose, it.pushed, it.copies, it.has_direction);
    ASSERT_LAYOUT(land_case, 88, it.is, {it.has[0]}, {it.lacks[0]}, it.covered, it.gone);
    ASSERT_LAYOUT(land, 288, it.name, it.type, it.description, it.outcome, it.energy, it.radius,
                  it.becomes, it.weight, it.count, it.min_distance, it.max_distance, it.direction,
                  it.to, {it.gives[0]}, {it.takes[0]}, {it.needs[0]}, it.refusal, it.looks_like,
                  it.warning, it.label, it.when, it.case_count, it.filled, it.motion, it.speed,
                  it.turns, it.keeps_to, it.patch, it.counts, it.area, it.from_treasure);
    ASSERT_LAYOUT(move, 72, it.direction, it.position, it.energy, it.land, it.sight, it.visit_count,
                  {it.items[0]}, it.waited);
    ASSERT_LAYOUT(move_visit, 24, it.position, it.land, it.sight);
    ASSERT_LAYOUT(clue, 40, it.position, it.bearing, it.distance, it.has_bearing, it.has_distance,
                  it.land, it.answer);
    ASSERT_LAYOUT(world_item, 40, it.name, it.label, it.start, it.max, it.runs_out, it.each_move,
                  it.wraps, it.hidden);
    ASSERT_LAYOUT(world, 128, it.lands, it.land_count, it.width, it.height, it.layout, it.winnable,
                  it.energy, it.max_energy, it.start, it.start_land, it.items, it.item_count,
                  it.fogless, it.fair, it.spare_energy, it.things, it.shortest, it.twists, it.win,
                  it.logic, it.sets_insights, it.insights, it.depth);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_structs_are_those_of_this_soname)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
