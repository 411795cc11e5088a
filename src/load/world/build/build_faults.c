/* Checking a world as a whole: can maps be dealt from it, and does each land turn up? */
#include "load/world/build/build_faults.h"

#include <string.h>

#include "engine/census.h"
#include "engine/grid.h"

/* The latest value of one key among the lands, or among those that win. */
static struct location location_among_lands(const struct loaded_world *loaded, enum key_id id,
                                            bool winners)
{
    struct location location = {0};
    for (int i = 0; i < loaded->world.land_count; i++) {
        if (!winners || census_is_treasure(&loaded->lands[i])) {
            location = location_later(location, loaded->draft->lands[i]->values[id].location);
        }
    }
    return location;
}

/* `location` if there is one, and otherwise somewhere near the trouble. */
static struct location or_lands(const struct draft *draft, struct location location)
{
    return location.source != NULL
               ? location
               : location_later(draft->values[KEY_LANDS].location, location_of_file(draft->source));
}

static void report_layout_fault(const struct loaded_world *loaded, enum world_fault fault)
{
    const struct value *values = loaded->draft->values;
    if (fault == WORLD_BAD_START) {
        report_error(loaded->diagnostics, draft_later(values, KEY_LAYOUT, KEY_START),
                     "the start [%d, %d] is not drawn as an ordinary land", loaded->world.start.x,
                     loaded->world.start.y);
        report_help(loaded->diagnostics, "mark another cell with '@', or set player.start_land");
    } else {
        report_error(loaded->diagnostics, values[KEY_LAYOUT].location,
                     "this layout has no ruins to find");
        report_help(loaded->diagnostics,
                    "draw the symbol of a land whose type is ruins, away from the start");
        report_help(loaded->diagnostics, "or say how it is won, as in 'win: {covered: plate}'");
        for (int i = 0; i < loaded->world.land_count; i++) {
            if (loaded->lands[i].type->wins) {
                report_help(loaded->diagnostics, "here '%s' is one, and its symbol is %c",
                            loaded->lands[i].name, loaded->appearances[i].symbol);
            }
        }
    }
}

/* A land that was the ruins has lost its type with its name. It is most likely the only one that is
 * placed just once and has no type. Returns NULL if there is not just one such. */
static const struct named_draft *find_renamed_ruins(const struct loaded_world *loaded)
{
    const struct named_draft *found = NULL;
    int count = 0;
    for (int i = 0; i < loaded->world.land_count; i++) {
        const struct named_draft *land = loaded->draft->lands[i];
        if (loaded->lands[i].count == 1 && land->values[KEY_TYPE].state == VALUE_ABSENT &&
            strcmp(loaded->lands[i].type->name, land->name) != 0) {
            found = land;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

static void report_no_treasure(const struct loaded_world *loaded)
{
    const struct draft *draft = loaded->draft;
    struct diagnostics *diagnostics = loaded->diagnostics;
    int named = draft_find_land(draft, "ruins");
    const struct named_draft *renamed = named < 0 ? find_renamed_ruins(loaded) : NULL;
    struct location count = location_among_lands(loaded, KEY_COUNT, true);
    struct location type = named >= 0 ? draft->lands[named]->values[KEY_TYPE].location : count;
    report_error(diagnostics,
                 renamed != NULL ? renamed->location : or_lands(draft, location_later(count, type)),
                 "there are no ruins to find");
    if (renamed != NULL) {
        report_help(diagnostics, "if '%s' is the treasure, put 'type: ruins' under it",
                    renamed->name);
        return;
    }
    report_help(diagnostics, "give some land 'type: ruins' and 'count: 1'%s",
                draft->values[KEY_EXTENDS].state == VALUE_ABSENT
                    ? ", or add 'extends: default' to start from the classic lands"
                    : "");
}

static void report_fault(const struct loaded_world *loaded, enum world_fault fault)
{
    const struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    struct diagnostics *diagnostics = loaded->diagnostics;
    struct location weights = or_lands(draft, location_among_lands(loaded, KEY_WEIGHT, false));
    if (world->land_count == 0) {
        report_error(diagnostics, weights, "this world has no lands");
        report_help(diagnostics, "add 'extends: default' to start from the classic ones");
    } else if (fault == WORLD_NO_WEIGHTS) {
        report_error(diagnostics, weights, "all the weights are 0, so nothing fills the map");
        report_help(diagnostics, "give at least one land a weight above 0");
    } else if (fault == WORLD_BAD_START) {
        report_error(diagnostics, weights, "no ordinary land has a weight, so there is no start");
        report_help(diagnostics, "give an ordinary land a weight, or set player.start_land");
    } else if (fault == WORLD_NO_TREASURE) {
        report_no_treasure(loaded);
    } else {
        struct location counts = location_among_lands(loaded, KEY_COUNT, false);
        report_error(diagnostics,
                     or_lands(draft, location_later(counts, draft_size_location(draft))),
                     "the %d by %d map is too small for its counts (%d in all) and the start",
                     world->width, world->height, census_take(world).total_count);
        report_help(diagnostics, "make the map larger, or lower the lands' counts");
    }
}

/* Setting an inherited land's weight to 0 is the usual way to drop it, and gets no warning. */
static void warn_of_absent_lands(const struct loaded_world *loaded)
{
    const struct draft *draft = loaded->draft;
    for (int i = 0; i < draft->land_count; i++) {
        const struct named_draft *land = draft->lands[i];
        const struct source *weighed = land->values[KEY_WEIGHT].location.source;
        bool dropped = weighed != NULL && weighed != land->location.source;
        if (loaded->appears[i] || draft_is_inherited(draft, land) || dropped) {
            continue;
        }
        bool drawn = loaded->world.layout != NULL;
        bool is_thing = loaded->lands[i].motion != NULL;
        report_warning(loaded->diagnostics, land->location, "'%s' never appears: %s", land->name,
                       drawn ? "it is not in the layout" : "it has no weight or count");
        report_help(loaded->diagnostics, "%s, or name it in another land's '%s'",
                    drawn      ? "draw its symbol"
                    : is_thing ? "give it 'count: 1'"
                               : "give it 'weight: 1' or 'count: 1'",
                    is_thing ? "when" : "becomes");
    }
}

static void warn_of_dead_end(const struct loaded_world *loaded, const struct census *census,
                             int index)
{
    const struct land *land = &loaded->lands[index];
    const struct land *to = land->to != NULL ? land->to : land;
    const struct named_draft *written = loaded->draft->lands[index];
    int exits = census->cells[to - loaded->lands] - (to == land && census->cells[index] > 0);
    if (land->type->has_destination && census_has(census, index) && exits == 0) {
        report_warning(loaded->diagnostics,
                       location_later(written->location, written->values[KEY_TO].location),
                       "'%s' leads nowhere: no other cell holds '%s'", land->name, to->name);
        report_help(loaded->diagnostics, "%s, or name another land in 'to'",
                    loaded->world.layout != NULL ? "draw one more" : "raise that land's count");
    }
}

/* In the fog, a form that goes by the whole map would tell what the player cannot see. */
static void check_covered(const struct loaded_world *loaded, const struct census *census, int index)
{
    const struct draft *draft = loaded->draft;
    const struct value *when = &draft->lands[index]->values[KEY_WHEN];
    for (int i = 0; i < when->number && census_has(census, index) && !loaded->world.fogless; i++) {
        const struct value *values = when->parts[i].parts;
        enum key_id id = values[KEY_COVERED].state == VALUE_GIVEN ? KEY_COVERED : KEY_GONE;
        if (values[id].state == VALUE_GIVEN) {
            report_error(loaded->diagnostics,
                         location_later(values[id].location, draft->values[KEY_FOG].location),
                         "'%s' is only for a world with no fog", world_keys[id].name);
            report_help(loaded->diagnostics, "set map.fog to false");
        }
    }
}

void build_check_whole(struct loaded_world *loaded)
{
    enum world_fault fault = world_check(&loaded->world);
    loaded->draft->doubtful = fault != WORLD_SOUND;
    if (fault == WORLD_SOUND) {
        struct census census = census_take(&loaded->world);
        loaded->puzzle = loaded->world.fogless && census.disguised == 0;
        loaded->tireless = census.tireless;
        for (int i = 0; i < loaded->world.land_count; i++) {
            int shown = grid_disguise(&loaded->world, &loaded->lands[i]);
            loaded->appears[i] |= census_has(&census, i);
            loaded->appears[shown] |= census_has(&census, i);
            loaded->dealt[i] |= census.cells[i] > 0;
            loaded->dealt[shown] |= census.cells[i] > 0;
            warn_of_dead_end(loaded, &census, i);
            check_covered(loaded, &census, i);
        }
        warn_of_absent_lands(loaded);
    } else if (fault == WORLD_TOO_LARGE) {
        report_error(loaded->diagnostics, draft_size_location(loaded->draft),
                     "a world with things has at most %d cells, and this has %d",
                     WORLD_MAX_CELLS_WITH_THINGS, loaded->world.width * loaded->world.height);
        report_help(loaded->diagnostics, "make the map smaller, such as 50 by 50");
    } else if (loaded->world.layout != NULL) {
        report_layout_fault(loaded, fault);
    } else {
        report_fault(loaded, fault);
    }
}
