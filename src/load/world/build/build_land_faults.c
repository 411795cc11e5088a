/* Checking that the keys of one land fit together. */
#include "load/world/build/build_land_faults.h"

#include <string.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "engine/census.h"
#include "engine/effect.h"
#include "lands/registry.h"
#include "load/world/build/build_life_faults.h"

/* A land without a description is often a misspelling of an inherited one. */
static void check_description(struct draft *draft, const struct named_draft *land)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    if (land->values[KEY_DESCRIPTION].state != VALUE_ABSENT) {
        return;
    }
    report_error(diagnostics, land->location, "the land '%s' needs a description", land->name);
    if (strstr(land->name, ".when") != NULL || strstr(land->name, ".over") != NULL) {
        report_help(diagnostics, "--set takes 'when' or 'over' only whole, between { and }");
    }
    struct guess guess = {.typed = land->name};
    for (int i = 0; i < draft->land_count; i++) {
        if (draft->lands[i]->location.source != land->location.source) {
            spelling_offer(&guess, draft->lands[i]->name);
        }
    }
    if (guess.best != NULL) {
        report_guess(&guess, diagnostics);
    }
    report_help(diagnostics, "a new land needs one, such as 'description: %s'",
                world_keys[KEY_DESCRIPTION].example);
    draft->doubtful |= guess.best != NULL;
}

/* Some keys are read only by certain types, or by certain motions. */
static void check_particular_keys(struct draft *draft, const struct value *values,
                                  const struct land *land)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    struct land_motion motion =
        land->motion != NULL ? *land->motion : (struct land_motion){.name = "none"};
    bool is_thing = land->motion != NULL;
    enum key_id director = is_thing ? KEY_MOTION : KEY_TYPE;
    const struct {
        const char *words;
        const char *reader;
        enum key_id id;
        enum key_id by;
        bool read;
    } keys[] = {
        {"a radius", "lookout", KEY_RADIUS, KEY_TYPE, land->type->has_radius},
        {"a direction", is_thing ? "march" : "current", KEY_DIRECTION, director,
         land_has_direction(land)},
        {"a 'to'", "portal", KEY_TO, KEY_TYPE, land->type->has_destination},
        {"'counts'", "counter", KEY_COUNTS, KEY_TYPE, land->type->area != NULL},
        {"an area", "counter", KEY_AREA, KEY_TYPE, land->type->area != NULL},
        {"a 'from'", "counter", KEY_FROM, KEY_TYPE, land->type->area != NULL},
        {"a speed", "chase", KEY_SPEED, KEY_MOTION, land_has_speed(land)},
        {"'turns'", "march", KEY_TURNS, KEY_MOTION, motion.has_direction},
        {"'keeps_to'", "chase", KEY_KEEPS_TO, KEY_MOTION, is_thing},
        {"'over'", "pushed", KEY_OVER, KEY_MOTION, is_thing},
    };
    if (values[KEY_TYPE].state == VALUE_BROKEN || values[KEY_MOTION].state == VALUE_BROKEN) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const struct value *value = &values[keys[i].id];
        const char *by = world_keys[keys[i].by].name;
        if (value->state == VALUE_GIVEN && !keys[i].read) {
            report_error(diagnostics, location_later(value->location, values[keys[i].by].location),
                         "'%s' has %s, but its %s is %s", land->name, keys[i].words, by,
                         keys[i].by == KEY_TYPE ? land->type->name : motion.name);
            report_help(diagnostics, "give it '%s: %s', or '%s: null'", by, keys[i].reader,
                        world_keys[keys[i].id].name);
        }
    }
    if (land_has_direction(land) && values[KEY_DIRECTION].state == VALUE_ABSENT) {
        report_error(diagnostics, values[director].location, "'%s' is a %s, but has no direction",
                     land->name, is_thing ? "thing that marches" : land->type->name);
        report_help(diagnostics, "give it one, such as 'direction: east'");
    }
    if (land->type->area != NULL && values[KEY_COUNTS].state == VALUE_ABSENT) {
        report_error(diagnostics, values[KEY_TYPE].location,
                     "'%s' is a counter, but counts nothing", land->name);
        report_help(diagnostics, "name the lands, as in 'counts: %s'",
                    world_keys[KEY_COUNTS].example);
    }
}

/* Reports that the land which a key names will not do, because of its type. */
static void refuse_target(const struct loaded_world *loaded, const struct value *value,
                          const struct land *land, const char *verb, const struct land *target)
{
    bool by_form = target == land->becomes && !target->type->wins;
    struct location type = written_of(loaded, target)[KEY_TYPE].location;
    report_error(loaded->diagnostics, location_later(value->location, type),
                 "'%s' cannot %s '%s', %s %s", land->name, verb, target->name,
                 by_form ? "which has a form that is" : "whose type is",
                 by_form ? "ruins" : target->type->name);
}

static void check_disguise(const struct loaded_world *loaded, const struct value *values,
                           const struct land *land)
{
    struct diagnostics *diagnostics = loaded->diagnostics;
    const struct land *mask = land->looks_like;
    const struct value *other = written_of(loaded, mask);
    struct location location = values[KEY_LOOKS_LIKE].location;
    if (mask->type->blocks) {
        refuse_target(loaded, &values[KEY_LOOKS_LIKE], land, "look like", mask);
        report_help(diagnostics, "nobody could ever find it out; name a land that can be entered");
    } else if (land->type->blocks) {
        report_error(diagnostics, location_later(location, values[KEY_TYPE].location),
                     "'%s' is a barrier, so it cannot look like another land", land->name);
        report_help(diagnostics, "leave out looks_like, or its type");
    } else if (mask->looks_like != NULL || mask->case_count > 0) {
        enum key_id id = mask->case_count > 0 ? KEY_WHEN : KEY_LOOKS_LIKE;
        report_error(diagnostics, location_later(location, other[id].location),
                     "'%s' cannot look like '%s', which has %s", land->name, mask->name,
                     id == KEY_WHEN ? "forms" : "looks_like itself");
        report_help(diagnostics, "name a land that shows as what it is");
    } else if (memcmp(land->needs, mask->needs, sizeof land->needs) != 0 &&
               !loaded->draft->doubtful) {
        location = location_later(
            location, location_later(values[KEY_NEEDS].location, other[KEY_NEEDS].location));
        report_error(diagnostics, location, "'%s' looks like '%s', but their needs differ",
                     land->name, mask->name);
        report_help(diagnostics, "give both the same 'needs', or a shut way would tell them apart");
    }
}

static void check_targets(const struct loaded_world *loaded, const struct value *values,
                          const struct land *land)
{
    if (land->becomes != NULL && census_is_treasure(land->becomes)) {
        refuse_target(loaded, &values[KEY_BECOMES], land, "become", land->becomes);
        report_help(loaded->diagnostics,
                    "treasure is placed with 'count'; let it become an ordinary land");
    }
    const struct land_type *to = land->to != NULL ? land->to->type : NULL;
    if (to != NULL && (to->blocks || to->wins || to->kills)) {
        refuse_target(loaded, &values[KEY_TO], land, "lead to", land->to);
        report_help(loaded->diagnostics, "name a land that is not a barrier, ruins or a hazard");
    }
    if (land->looks_like != NULL) {
        check_disguise(loaded, values, land);
    }
}

/* A key that a later file has made idle is not the later file's mistake, and gets no warning. */
static void warn_if_idle(const struct draft *draft, const struct named_draft *land, enum key_id id,
                         enum key_id cause, const char *advice)
{
    const struct value *value = &land->values[id];
    const struct value *other = &land->values[cause];
    if (value->state == VALUE_GIVEN && other->state != VALUE_BROKEN && !draft->doubtful &&
        (other->state == VALUE_ABSENT
             ? value->location.source->order >= draft->source->order
             : value->location.source->order >= other->location.source->order)) {
        report_warning(draft->context.diagnostics, value->location,
                       "'%s' does nothing for '%s' in play", world_keys[id].name, land->name);
        report_help(draft->context.diagnostics, "%s", advice);
    }
}

static void warn_of_idle_keys(const struct loaded_world *loaded, const struct named_draft *written,
                              const struct land *land)
{
    const struct draft *draft = loaded->draft;
    static const char never_visited[] = "a barrier is never visited; leave the key out";
    static const char never_placed[] =
        "distances apply only to 'count'; give it one, or leave the key out";
    static const char ends_the_game[] = "the game ends there; leave the key out";
    if (land->energy != 0 && effect_of(&loaded->world, land).gain == 0) {
        warn_if_idle(draft, written, KEY_ENERGY, KEY_TYPE,
                     land->type->blocks ? never_visited
                                        : "its type has no use for it; leave the key out");
    }
    if (land->type->wins || land->type->kills) {
        warn_if_idle(draft, written, KEY_BECOMES, KEY_TYPE, ends_the_game);
        warn_if_idle(draft, written, KEY_GIVES, KEY_TYPE, ends_the_game);
    }
    static const enum key_id of_a_visit[] = {KEY_BECOMES, KEY_GIVES, KEY_TAKES};
    for (size_t i = 0; land->type->blocks && i < COUNT_OF(of_a_visit); i++) {
        warn_if_idle(draft, written, of_a_visit[i], KEY_TYPE, never_visited);
    }
    if (land->type->blocks) {
        warn_if_idle(draft, written, KEY_NEEDS, KEY_TYPE,
                     "a barrier never opens; for a door, leave the type out");
    }
    if (written->values[KEY_NEEDS].state == VALUE_ABSENT) {
        warn_if_idle(draft, written, KEY_REFUSAL, KEY_NEEDS,
                     "it is told when 'needs' is not met; give the land that key too");
    }
    if (written->values[KEY_WEIGHT].state == VALUE_ABSENT) {
        warn_if_idle(draft, written, KEY_PATCH, KEY_WEIGHT,
                     "patches are made of a land's 'weight'; give it one, or leave the key out");
    }
    if (written->values[KEY_COUNT].state == VALUE_ABSENT) {
        warn_if_idle(draft, written, KEY_MIN_DISTANCE, KEY_COUNT, never_placed);
        warn_if_idle(draft, written, KEY_MAX_DISTANCE, KEY_COUNT, never_placed);
    }
}

void build_check_land(struct loaded_world *loaded, int index)
{
    struct draft *draft = loaded->draft;
    const struct named_draft *written = draft->lands[index];
    const struct value *values = written->values;
    const struct land *land = &loaded->lands[index];
    check_description(draft, written);
    if (land->max_distance > 0 && land->max_distance < land->min_distance) {
        report_error(loaded->diagnostics, draft_later(values, KEY_MIN_DISTANCE, KEY_MAX_DISTANCE),
                     "min_distance (%d) is above max_distance (%d)", land->min_distance,
                     land->max_distance);
        report_help(loaded->diagnostics, "lower the one or raise the other");
    }
    check_particular_keys(draft, values, land);
    build_check_life(loaded, index);
    check_targets(loaded, values, land);
    warn_of_idle_keys(loaded, written, land);
    if (values[KEY_TYPE].state == VALUE_ABSENT && !registry_is_classic(land->name) &&
        registry_find(draft->registry, land->name) != NULL) {
        report_warning(loaded->diagnostics, written->location,
                       "'%s' is named like a type, but with no 'type' it is plain", land->name);
        report_help(loaded->diagnostics, "give it 'type: %s', or 'type: plain' if that is meant",
                    land->name);
    }
}
