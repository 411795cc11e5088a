/* Checking what a world's counters count. */
#include "load/world/build/build_counters.h"

#include "engine/census.h"
#include "engine/grid.h"

/* The player must be able to tell, for any place, what a counter would say if the treasure lay
 * there. So what it counts from the treasure must be in plain view. */
static void check_counter(const struct loaded_world *loaded, const struct census *census,
                          const struct land *counter, uint64_t disguises)
{
    const struct world *world = &loaded->world;
    const struct value *values = written_of(loaded, counter);
    struct diagnostics *diagnostics = loaded->diagnostics;
    for (int i = 0; i < world->land_count; i++) {
        bool counted = (counter->counts & grid_bit(i)) != 0;
        if (counted && world->lands[i].motion != NULL) {
            report_error(diagnostics, values[KEY_COUNTS].location,
                         "'%s' cannot count '%s', which is a thing", counter->name,
                         world->lands[i].name);
            report_help(diagnostics, "a counter counts only ground");
        } else if (counted && counter->from_treasure && (disguises & grid_bit(i)) != 0) {
            report_error(diagnostics, draft_later(values, KEY_COUNTS, KEY_FROM),
                         "'%s' counts from the treasure, so it cannot count '%s', which has or is "
                         "a 'looks_like'",
                         counter->name, world->lands[i].name);
            report_help(diagnostics,
                        "count a land that always shows as itself, or set 'from' to here");
        }
    }
    if (counter->from_treasure && (!world->fogless || census->most_treasures != 1)) {
        report_error(diagnostics, values[KEY_FROM].location,
                     "'%s' counts from the treasure, which needs %s", counter->name,
                     world->fogless ? "just one cell of ruins" : "a map with no fog");
        report_help(diagnostics, "%s, or set 'from' to here",
                    world->fogless ? "give the ruins 'count: 1' and no weight"
                                   : "set map.fog to false");
    }
}

void build_check_counters(const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    struct census census = census_take(world);
    uint64_t disguises = census.disguised;
    for (int i = 0; i < world->land_count; i++) {
        disguises |= census_has(&census, i) ? grid_set_of(world, world->lands[i].looks_like) : 0;
    }
    for (int i = 0; i < world->land_count; i++) {
        if (world->lands[i].type->area != NULL) {
            check_counter(loaded, &census, &world->lands[i], disguises);
        }
    }
}
