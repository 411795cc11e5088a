/* Making a loaded world's lands from their drafts. */
#include "world/build.h"

#include <string.h>

#include "lands/registry.h"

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
    draft_advise(draft, draft->lands, draft->land_count, value->text);
    draft->doubtful = true;
    return NULL;
}

static const struct land_type *type_of(const struct draft *draft, const struct named_draft *land)
{
    const char *given = draft_text(land->values, KEY_TYPE);
    const char *implied = registry_is_classic(land->name) ? land->name : "plain";
    const struct land_type *type = registry_find(draft->registry, given != NULL ? given : implied);
    return type != NULL ? type : registry_find(registry_builtin, "plain");
}

static struct land land_of(const struct draft *draft, const struct named_draft *land)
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
        .direction = (enum direction)draft_number(values, KEY_DIRECTION),
        .refusal = draft_text(values, KEY_REFUSAL),
        .warning = draft_text(values, KEY_WARNING),
    };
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
        const struct value *values = draft->lands[i]->values;
        loaded->lands[i].becomes = build_named_land(loaded, &values[KEY_BECOMES]);
        loaded->lands[i].to = build_named_land(loaded, &values[KEY_TO]);
        loaded->lands[i].looks_like = build_named_land(loaded, &values[KEY_LOOKS_LIKE]);
        if (loaded->appearances[i].symbol == '\0') {
            choose_symbol(loaded, i);
        }
    }
}
