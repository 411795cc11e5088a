/* Making a loaded world's lands from their drafts. */
#include "world/build.h"

#include <string.h>

#include "lands/registry.h"
#include "source/spelling.h"

const struct land *build_named_land(struct loaded_world *loaded, const struct value *value)
{
    struct draft *draft = loaded->draft;
    if (value->state != VALUE_GIVEN) {
        return NULL;
    }
    int index = draft_find_land(draft, value->text);
    if (index >= 0) {
        return &loaded->lands[index];
    }
    report_error(draft->context.diagnostics, value->location, "there is no land '%s'", value->text);
    draft_advise_land(draft, value->text);
    draft->doubtful = true;
    return NULL;
}

static const struct land_type *type_of(const struct draft *draft, const struct land_draft *land)
{
    const char *given = draft_text(land->values, KEY_TYPE);
    const struct land_type *type =
        registry_find(draft->registry, given != NULL ? given : land->name);
    return type != NULL ? type : registry_find(registry_builtin, "plain");
}

static struct land land_of(const struct draft *draft, const struct land_draft *land)
{
    const struct value *values = land->values;
    return (struct land){
        .name = land->name,
        .type = type_of(draft, land),
        .description = draft_text(values, KEY_DESCRIPTION),
        .outcome = draft_text(values, KEY_OUTCOME),
        .energy = (int)draft_number(values, KEY_ENERGY),
        .radius = (int)draft_number(values, KEY_RADIUS),
        .weight = (uint64_t)draft_number(values, KEY_WEIGHT),
        .count = (int)draft_number(values, KEY_COUNT),
        .min_distance = (int)draft_number(values, KEY_MIN_DISTANCE),
        .max_distance = (int)draft_number(values, KEY_MAX_DISTANCE),
    };
}

/* A land without its texts is often a misspelling of an inherited one. */
static void check_texts(struct draft *draft, const struct land_draft *land)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    bool described = land->values[KEY_DESCRIPTION].state != VALUE_ABSENT;
    bool told = land->values[KEY_OUTCOME].state != VALUE_ABSENT;
    if (described && told) {
        return;
    }
    report_error(diagnostics, land->location, "the land '%s' needs %s%s%s", land->name,
                 described ? "" : "a description", described || told ? "" : " and ",
                 told ? "" : "an outcome");
    struct guess guess = {.typed = land->name};
    for (int i = 0; i < draft->land_count; i++) {
        if (draft->lands[i]->location.source != land->location.source) {
            spelling_offer(&guess, draft->lands[i]->name);
        }
    }
    buffer_free(&guess.candidates);
    spelling_advise(&guess, diagnostics);
    const struct key *missing = &world_keys[described ? KEY_OUTCOME : KEY_DESCRIPTION];
    report_help(diagnostics, "a new land needs both texts, such as '%s: %s'", missing->name,
                missing->example);
    draft->doubtful |= guess.best != NULL;
}

static void check_land(struct draft *draft, const struct land_draft *written,
                       const struct land *land)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    const struct value *values = written->values;
    check_texts(draft, written);
    if (land->max_distance > 0 && land->max_distance < land->min_distance) {
        report_error(
            diagnostics,
            location_later(values[KEY_MIN_DISTANCE].location, values[KEY_MAX_DISTANCE].location),
            "min_distance (%d) is above max_distance (%d)", land->min_distance, land->max_distance);
        report_help(diagnostics, "lower the one or raise the other");
    }
    if (values[KEY_RADIUS].state == VALUE_GIVEN && !land->type->has_radius &&
        values[KEY_TYPE].state != VALUE_BROKEN) {
        report_error(diagnostics,
                     location_later(values[KEY_RADIUS].location, values[KEY_TYPE].location),
                     "'%s' has a radius, but its type is %s", land->name, land->type->name);
        report_help(diagnostics, "give it 'type: lookout', or 'radius: null'");
    }
    if (land->becomes != NULL && land->becomes->type->wins) {
        const struct land_draft *target = draft->lands[draft_find_land(draft, land->becomes->name)];
        report_error(
            diagnostics,
            location_later(values[KEY_BECOMES].location, target->values[KEY_TYPE].location),
            "'%s' cannot become '%s', whose type is %s", land->name, land->becomes->name,
            land->becomes->type->name);
        report_help(diagnostics, "treasure is placed with 'count'; let it become an ordinary land");
    }
}

/* A key that a later file has made idle is not the later file's mistake, and gets no warning. */
static void warn_if_idle(const struct draft *draft, const struct land_draft *land, enum key_id id,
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

static void warn_of_idle_keys(const struct draft *draft, const struct land_draft *written,
                              const struct land *land)
{
    static const char never_visited[] = "a barrier is never visited; leave the key out";
    static const char never_placed[] =
        "distances apply only to 'count'; give it one, or leave the key out";
    if (land->type->blocks && land->energy != 0) {
        warn_if_idle(draft, written, KEY_ENERGY, KEY_TYPE, never_visited);
    }
    if (land->type->blocks) {
        warn_if_idle(draft, written, KEY_BECOMES, KEY_TYPE, never_visited);
    }
    if (written->values[KEY_COUNT].state == VALUE_ABSENT) {
        warn_if_idle(draft, written, KEY_MIN_DISTANCE, KEY_COUNT, never_placed);
        warn_if_idle(draft, written, KEY_MAX_DISTANCE, KEY_COUNT, never_placed);
    }
}

static void take_symbol(struct loaded_world *loaded, int index)
{
    const struct draft *draft = loaded->draft;
    const struct value *value = &draft->lands[index]->values[KEY_SYMBOL];
    const struct land *holder = loaded_world_land_of(loaded, value->text[0]);
    if (holder == NULL) {
        loaded->appearances[index].symbol = value->text[0];
        return;
    }
    const struct value *other = &draft->lands[holder - loaded->lands]->values[KEY_SYMBOL];
    report_error(draft->context.diagnostics, location_later(value->location, other->location),
                 "'%s' and '%s' both have the symbol '%c'", holder->name, draft->lands[index]->name,
                 value->text[0]);
    report_help(draft->context.diagnostics,
                "choose another, or leave it out to be given a free one");
}

/* The first free letter of the land's name, or else the first free character of all. The draft is
 * told, so that a saved game holds the symbols with which its map is drawn. */
static void choose_symbol(struct loaded_world *loaded, int index)
{
    static const char choices[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+=";
    const char *choice = loaded->lands[index].name;
    while (*choice != '\0' &&
           (strchr(choices, *choice) == NULL || loaded_world_land_of(loaded, *choice) != NULL)) {
        choice++;
    }
    if (*choice == '\0') {
        for (choice = choices; loaded_world_land_of(loaded, *choice) != NULL;) {
            choice++;
        }
    }
    _Static_assert(sizeof choices > WORLD_MAX_LANDS, "there is a symbol for every land");
    loaded->appearances[index].symbol = *choice;
    loaded->draft->lands[index]->values[KEY_SYMBOL] =
        (struct value){VALUE_GIVEN, .text = arena_copy(&loaded->arena, choice, 1)};
}

void build_lands(struct loaded_world *loaded)
{
    struct draft *draft = loaded->draft;
    loaded->world.lands = loaded->lands;
    loaded->world.land_count = draft->land_count;
    for (int i = 0; i < draft->land_count; i++) {
        const struct value *values = draft->lands[i]->values;
        const char *color = draft_text(values, KEY_COLOR);
        loaded->lands[i] = land_of(draft, draft->lands[i]);
        loaded->appearances[i].icon = draft_text(values, KEY_ICON);
        loaded->appearances[i].color = color_parse(color != NULL ? color : "");
        if (values[KEY_SYMBOL].state == VALUE_GIVEN) {
            take_symbol(loaded, i);
        }
    }
    for (int i = 0; i < draft->land_count; i++) {
        loaded->lands[i].becomes = build_named_land(loaded, &draft->lands[i]->values[KEY_BECOMES]);
        check_land(draft, draft->lands[i], &loaded->lands[i]);
        warn_of_idle_keys(draft, draft->lands[i], &loaded->lands[i]);
        if (loaded->appearances[i].symbol == '\0') {
            choose_symbol(loaded, i);
        }
    }
}
