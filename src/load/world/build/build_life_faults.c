/* Checking a land's forms, and that things and ground each keep to their own place. */
#include "load/world/build/build_life_faults.h"

#include "base/memory.h"
#include "engine/effect.h"
#include "load/world/build/build_lands.h"

void build_expect_layer(struct loaded_world *loaded, enum key_id id, const struct value *value,
                        bool thing)
{
    const struct land *land = build_find_land(loaded, value);
    const struct value *motion = land != NULL ? &written_of(loaded, land)[KEY_MOTION] : NULL;
    if (land != NULL && (land->motion != NULL) != thing && motion->state != VALUE_BROKEN) {
        report_error(loaded->diagnostics, location_later(value->location, motion->location),
                     "'%s' must name %s here, but '%s' is %s", world_keys[id].name,
                     thing ? "a thing" : "ground", land->name, thing ? "ground" : "a thing");
        report_help(loaded->diagnostics, "name another land, or %s",
                    thing ? "give that one a motion, such as 'motion: still'"
                          : "take that one's motion away");
        loaded->draft->doubtful = true;
    }
}

/* Reports each of some keys that a land has, but may not. They end with KEY_TOTAL. */
static void refuse_keys(const struct loaded_world *loaded, const struct land *land,
                        const enum key_id *ids, const char *because, const struct value *cause)
{
    for (; *ids != KEY_TOTAL; ids++) {
        const struct value *value = &written_of(loaded, land)[*ids];
        if (value->state == VALUE_GIVEN && (*ids != KEY_WEIGHT || land->weight > 0)) {
            report_error(loaded->diagnostics, location_later(value->location, cause->location),
                         "'%s' %s, so it cannot have '%s'", land->name, because,
                         world_keys[*ids].name);
            report_help(loaded->diagnostics, "%s",
                        *ids == KEY_WEIGHT ? "place it with 'count' instead, or draw it"
                        : *ids == KEY_WHEN
                            ? "put those cases in the list of the land whose form it is"
                            : "leave that key out, or set it to null");
            loaded->draft->doubtful = true;
        }
    }
}

static void check_thing(const struct loaded_world *loaded, const struct land *land)
{
    static const enum key_id of_ground[] = {KEY_WEIGHT,  KEY_NEEDS,  KEY_BECOMES, KEY_LOOKS_LIKE,
                                            KEY_WARNING, KEY_FILLED, KEY_TOTAL};
    const struct value *values = written_of(loaded, land);
    struct effect effect = effect_of(&loaded->world, land);
    bool special = land->type->wins || effect.sight.carry != LAND_CARRY_NONE ||
                   effect.sight.radius > 0 || effect.locates || land->type->area != NULL;
    refuse_keys(loaded, land, of_ground, "is a thing", &values[KEY_MOTION]);
    if (special || (land->motion->pushed && !land->type->blocks)) {
        report_error(loaded->diagnostics, draft_later(values, KEY_TYPE, KEY_MOTION),
                     "'%s' has the motion %s, so its type cannot be %s", land->name,
                     land->motion->name, land->type->name);
        report_help(loaded->diagnostics, "%s",
                    land->motion->pushed ? "leave the type out: what is pushed is a barrier"
                                         : "a thing is plain, a hazard or a barrier");
    }
}

/* Whether one case holds whenever another does. */
static bool follows_from(const struct world *world, const struct land_case *one,
                         const struct land_case *other)
{
    bool follows = (one->covered == NULL || one->covered == other->covered) &&
                   (one->gone == NULL || one->gone == other->gone);
    for (int i = 0; i < world->item_count; i++) {
        int most = other->lacks[i] > 0 ? other->lacks[i] - 1 : world->items[i].max;
        follows &= one->has[i] <= other->has[i] && (one->lacks[i] == 0 || most < one->lacks[i]);
    }
    return follows;
}

static void warn_if_unreached(const struct loaded_world *loaded, const struct land *land, int index)
{
    const struct land_case *when = &land->when[index];
    struct location location = written_of(loaded, land)[KEY_WHEN].parts[index].location;
    for (int i = 0; i < loaded->world.item_count; i++) {
        if (when->lacks[i] > 0 && when->lacks[i] <= when->has[i]) {
            report_warning(loaded->diagnostics, location,
                           "this case is never reached: it both has and lacks '%s'",
                           loaded->items[i].name);
            report_help(loaded->diagnostics, "give 'lacks' a higher amount than 'has'");
        }
    }
    for (int i = 0; i < index; i++) {
        if (follows_from(&loaded->world, &land->when[i], when)) {
            report_warning(loaded->diagnostics, location,
                           "this case is never reached: whenever it holds, so does case %d", i + 1);
            report_help(
                loaded->diagnostics,
                "the first case that holds is the one that counts, so put this one before it");
            return;
        }
    }
}

static void check_case(struct loaded_world *loaded, const struct land *land, int index)
{
    static const enum key_id not_for_forms[] = {KEY_WHEN, KEY_LOOKS_LIKE, KEY_WARNING, KEY_TOTAL};
    const struct value *values = written_of(loaded, land)[KEY_WHEN].parts[index].parts;
    const struct land *form = build_find_land(loaded, &values[KEY_IS]);
    if (form != NULL) {
        refuse_keys(loaded, form, not_for_forms,
                    arena_format(&loaded->arena, "is a form of '%s'", land->name), &values[KEY_IS]);
    }
    build_expect_layer(loaded, KEY_IS, &values[KEY_IS], land->motion != NULL);
    build_expect_layer(loaded, KEY_COVERED, &values[KEY_COVERED], false);
    if (!loaded->draft->doubtful) {
        warn_if_unreached(loaded, land, index);
    }
}

void build_check_life(struct loaded_world *loaded, int index)
{
    static const enum key_id name_ground[] = {KEY_BECOMES, KEY_TO, KEY_LOOKS_LIKE, KEY_FILLED};
    static const enum key_id list_ground[] = {KEY_KEEPS_TO, KEY_OVER};
    static const enum key_id secret[] = {KEY_LOOKS_LIKE, KEY_WARNING, KEY_TOTAL};
    const struct land *land = &loaded->lands[index];
    const struct value *values = written_of(loaded, land);
    if (land->motion != NULL) {
        check_thing(loaded, land);
    }
    build_expect_layer(loaded, KEY_TURNS, &values[KEY_TURNS], true);
    for (size_t i = 0; i < COUNT_OF(name_ground); i++) {
        build_expect_layer(loaded, name_ground[i], &values[name_ground[i]], false);
    }
    for (size_t i = 0; i < COUNT_OF(list_ground); i++) {
        for (int part = 0; part < values[list_ground[i]].number; part++) {
            build_expect_layer(loaded, list_ground[i], &values[list_ground[i]].parts[part], false);
        }
    }
    if (land->case_count > 0) {
        refuse_keys(loaded, land, secret, "has forms", &values[KEY_WHEN]);
    }
    for (int i = 0; i < land->case_count && values[KEY_MOTION].state != VALUE_BROKEN; i++) {
        check_case(loaded, land, i);
    }
}
