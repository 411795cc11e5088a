/* Checking a built scenario as a whole: can maps be dealt from it, and does each land turn up? */
#include "world/build.h"

#include <string.h>

#include "engine/census.h"

/* The latest value of one key among the lands, or among those that win. */
static struct place place_among_lands(const struct scenario *scenario, enum key_id id, bool winners)
{
    struct place place = {0};
    for (int i = 0; i < scenario->world.land_count; i++) {
        if (!winners || scenario->lands[i].type->wins) {
            place = place_later(place, scenario->draft->lands[i]->values[id].place);
        }
    }
    return place;
}

/* `place` if there is one, and otherwise somewhere near the trouble. */
static struct place or_lands(const struct draft *draft, struct place place)
{
    return place.source != NULL
               ? place
               : place_later(draft->values[KEY_LANDS].place, place_of_file(draft->source));
}

static void report_layout_fault(const struct scenario *scenario, enum world_fault fault)
{
    const struct value *values = scenario->draft->values;
    struct report *report = scenario->draft->reading.report;
    if (fault == WORLD_BAD_START) {
        report_error(report, place_later(values[KEY_LAYOUT].place, values[KEY_START].place),
                     "the start [%d, %d] is drawn as a barrier or as ruins",
                     scenario->world.start.x, scenario->world.start.y);
        report_help(report, "mark another cell with '@', or set player.start_land");
    } else {
        report_error(report, values[KEY_LAYOUT].place, "this layout has no ruins to find");
        report_help(report, "draw the symbol of a land whose type is ruins, away from the start");
    }
}

static void report_fault(const struct scenario *scenario, enum world_fault fault)
{
    const struct draft *draft = scenario->draft;
    const struct world *world = &scenario->world;
    struct report *report = draft->reading.report;
    struct place weights = or_lands(draft, place_among_lands(scenario, KEY_WEIGHT, false));
    if (world->land_count == 0) {
        report_error(report, weights, "this world has no lands");
        report_help(report, "add 'extends: default' to start from the classic ones");
    } else if (fault == WORLD_NO_WEIGHTS) {
        report_error(report, weights, "all the weights are 0, so nothing fills the map");
        report_help(report, "give at least one land a weight above 0");
    } else if (fault == WORLD_BAD_START) {
        report_error(report, weights, "only barriers and ruins have weights, so there is no start");
        report_help(report, "give an ordinary land a weight, or set player.start_land");
    } else if (fault == WORLD_NO_TREASURE) {
        struct place count = place_among_lands(scenario, KEY_COUNT, true);
        int named = draft_find_land(draft, "ruins");
        struct place type = named >= 0 ? draft->lands[named]->values[KEY_TYPE].place : count;
        report_error(report, or_lands(draft, place_later(count, type)),
                     "there are no ruins to find");
        report_help(report, "give some land 'type: ruins' and 'count: 1'%s",
                    draft->values[KEY_EXTENDS].state == VALUE_ABSENT
                        ? ", or add 'extends: default' to start from the classic lands"
                        : "");
    } else {
        struct place counts = place_among_lands(scenario, KEY_COUNT, false);
        report_error(report, or_lands(draft, place_later(counts, draft_place_of_size(draft))),
                     "the %d by %d map is too small for its counts (%d in all) and the start",
                     world->width, world->height, census_take(world).total_count);
        report_help(report, "make the map larger, or lower the lands' counts");
    }
}

/* Setting an inherited land's weight to 0 is the usual way to drop it, and gets no warning. */
static void warn_of_absent_lands(const struct scenario *scenario)
{
    const struct draft *draft = scenario->draft;
    for (int i = 0; i < draft->land_count; i++) {
        const struct land_draft *land = draft->lands[i];
        const struct source *weighed = land->values[KEY_WEIGHT].place.source;
        bool inherited = land->place.source->order < draft->source->order;
        bool dropped = weighed != NULL && weighed != land->place.source;
        if (scenario->appears[i] || inherited || dropped) {
            continue;
        }
        bool drawn = scenario->world.layout != NULL;
        report_warning(draft->reading.report, land->place, "'%s' never appears: %s", land->name,
                       drawn ? "it is not in the layout" : "it has no weight or count");
        report_help(draft->reading.report, "%s, or name it in another land's 'becomes'",
                    drawn ? "draw its symbol" : "give it 'weight: 1' or 'count: 1'");
    }
}

void scenario_check_whole(struct scenario *scenario)
{
    enum world_fault fault = world_check(&scenario->world);
    if (fault == WORLD_SOUND) {
        struct census census = census_take(&scenario->world);
        memcpy(scenario->appears, census.appears, sizeof census.appears);
        warn_of_absent_lands(scenario);
    } else if (scenario->world.layout != NULL) {
        report_layout_fault(scenario, fault);
    } else {
        report_fault(scenario, fault);
    }
}
