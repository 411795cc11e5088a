/* Making a loaded world's lands from their drafts. */
#include "load/world/build/build_lands.h"

#include <string.h>

#include "engine/grid.h"
#include "lands/motions.h"
#include "lands/registry.h"
#include "lands/types.h"

const struct land *build_find_land(const struct loaded_world *loaded, const struct value *value)
{
    int index = value->state == VALUE_GIVEN ? draft_find_land(loaded->draft, value->text) : -1;
    return index >= 0 ? &loaded->lands[index] : NULL;
}

const struct land *build_named_land(struct loaded_world *loaded, const struct value *value)
{
    struct draft *draft = loaded->draft;
    const struct land *land = build_find_land(loaded, value);
    if (land == NULL && value->state == VALUE_GIVEN) {
        report_error(loaded->diagnostics, value->location, "there is no land '%s'", value->text);
        draft_advise(draft, draft->lands, draft->land_count, value->text);
        draft->doubtful = true;
    }
    return land;
}

static const struct land_motion *motion_of(const struct named_draft *land)
{
    const struct value *motion = &land->values[KEY_MOTION];
    return motion->state == VALUE_GIVEN ? &registry_motions[motion->number] : NULL;
}

static const struct land_type *type_of(const struct draft *draft, const struct named_draft *land)
{
    const char *given = draft_text(land->values, KEY_TYPE);
    const char *implied = registry_is_classic(land->name) ? land->name : "plain";
    implied = motion_of(land) != NULL && motion_of(land)->pushed ? "barrier" : implied;
    const struct land_type *type = registry_find(draft->registry, given != NULL ? given : implied);
    return type != NULL ? type : registry_find(registry_builtin, "plain");
}

static struct land land_of(const struct draft *draft, const struct named_draft *land)
{
    const struct value *values = land->values;
    const char *label = draft_text(values, KEY_LAND_LABEL);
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
        .label = label != NULL ? label : land->name,
        .motion = motion_of(land),
        .patch = (int)draft_number(values, KEY_PATCH),
        .speed = (int)draft_number(values, KEY_SPEED),
        .area = values[KEY_AREA].number > 0 ? 0 : LAND_AREA_AROUND,
        .from_treasure = draft_number(values, KEY_FROM) > 0,
    };
}

/* Gives a land its own symbol, or a thing one for when it lies on some ground. */
static void give_symbol(struct loaded_world *loaded, char symbol, const struct land *land,
                        const struct land *under)
{
    loaded->symbols[(unsigned char)symbol] =
        land->motion != NULL ? (struct symbol){under, land} : (struct symbol){land, NULL};
    if (under == NULL) {
        loaded->appearances[land - loaded->lands].symbol = symbol;
    }
}

/* Reports a symbol that some other land has already. */
static bool is_unused(const struct loaded_world *loaded, char symbol, const struct land *land,
                      struct location location)
{
    const struct land *holder = loaded_world_land_of(loaded, symbol);
    if (holder != NULL) {
        const struct value *other = &written_of(loaded, holder)[KEY_SYMBOL];
        report_error(loaded->diagnostics, location_later(location, other->location),
                     "'%s' and '%s' both have the symbol '%c'", holder->name, land->name, symbol);
        report_help(loaded->diagnostics, "choose another, or leave it out to be given a free one");
    }
    return holder == NULL;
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
        for (choice = choices; *choice != '\0' && loaded_world_land_of(loaded, *choice) != NULL;) {
            choice++;
        }
    }
    if (*choice == '\0') {
        report_error(loaded->diagnostics, loaded->draft->lands[index]->location,
                     "no symbol is left for '%s'", loaded->lands[index].name);
        report_help(loaded->diagnostics, "give it one of its own, or drop some from 'over'");
        return;
    }
    give_symbol(loaded, *choice, &loaded->lands[index], NULL);
    loaded->draft->lands[index]->values[KEY_SYMBOL] =
        (struct value){VALUE_GIVEN, .text = arena_copy(&loaded->arena, choice, 1)};
}

static void link_conditions(struct loaded_world *loaded, struct land_case *when,
                            const struct value *values)
{
    when->covered = build_named_land(loaded, &values[KEY_COVERED]);
    when->gone = build_named_land(loaded, &values[KEY_GONE]);
}

static void link_cases(struct loaded_world *loaded, struct land *land, const struct value *when)
{
    struct land_case *cases = arena_allocate(&loaded->arena, (size_t)when->number, sizeof *cases);
    for (int i = 0; i < when->number; i++) {
        const struct land *form = build_named_land(loaded, &when->parts[i].parts[KEY_IS]);
        cases[i].is = form != NULL ? form : land;
        link_conditions(loaded, &cases[i], when->parts[i].parts);
    }
    land->when = loaded->draft->lands[land - loaded->lands]->cases = cases;
    land->case_count = (int)when->number;
}

/* Fills in the keys that name other lands. */
static void link_land(struct loaded_world *loaded, struct land *land, const struct value *values)
{
    land->becomes = build_named_land(loaded, &values[KEY_BECOMES]);
    land->to = build_named_land(loaded, &values[KEY_TO]);
    land->looks_like = build_named_land(loaded, &values[KEY_LOOKS_LIKE]);
    land->filled = build_named_land(loaded, &values[KEY_FILLED]);
    land->turns = build_named_land(loaded, &values[KEY_TURNS]);
    for (int i = 0; i < values[KEY_KEEPS_TO].number; i++) {
        land->keeps_to |=
            grid_set_of(&loaded->world, build_named_land(loaded, &values[KEY_KEEPS_TO].parts[i]));
    }
    for (int i = 0; i < values[KEY_COUNTS].number; i++) {
        land->counts |=
            grid_set_of(&loaded->world, build_named_land(loaded, &values[KEY_COUNTS].parts[i]));
    }
    for (int i = 0; i < values[KEY_AREA].number; i++) {
        land->area |= 1U << values[KEY_AREA].parts[i].number;
    }
    for (int i = 0; i < values[KEY_OVER].number; i++) {
        const struct value *over = &values[KEY_OVER].parts[i];
        const struct land *under = build_named_land(loaded, over);
        if (under != NULL && is_unused(loaded, *over->symbol, land, over->location)) {
            give_symbol(loaded, *over->symbol, land, under);
        }
    }
    if (values[KEY_WHEN].number > 0) {
        link_cases(loaded, land, &values[KEY_WHEN]);
    }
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
        const char *symbol = draft_text(values, KEY_SYMBOL);
        if (symbol != NULL &&
            is_unused(loaded, *symbol, &loaded->lands[i], values[KEY_SYMBOL].location)) {
            give_symbol(loaded, *symbol, &loaded->lands[i], NULL);
        }
    }
    for (int i = 0; i < draft->land_count; i++) {
        link_land(loaded, &loaded->lands[i], draft->lands[i]->values);
    }
    for (int i = 0; i < draft->land_count; i++) {
        if (loaded->appearances[i].symbol == '\0') {
            choose_symbol(loaded, i);
        }
    }
    if (draft->values[KEY_WIN].state == VALUE_GIVEN) {
        loaded->world.win = &loaded->win;
        link_conditions(loaded, &loaded->win, draft->values[KEY_WIN].parts);
    }
}
