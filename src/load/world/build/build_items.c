/* Making a world's items, from its `items` and from every land that names one. */
#include "load/world/build/build_items.h"

#include <string.h>

#include "base/spelling.h"
#include "engine/census.h"

static void build_listed(struct loaded_world *loaded, const struct named_draft *written)
{
    struct diagnostics *diagnostics = loaded->diagnostics;
    const struct value *values = written->values;
    const char *label = draft_text(values, KEY_LABEL);
    struct world_item item = {written->name,
                              label != NULL ? label : written->name,
                              (int)draft_number(values, KEY_ITEM_START),
                              (int)draft_number(values, KEY_ITEM_MAX),
                              draft_text(values, KEY_RUNS_OUT),
                              (int)draft_number(values, KEY_EACH_MOVE),
                              draft_number(values, KEY_WRAPS) != 0,
                              draft_number(values, KEY_HIDDEN) != 0};
    struct location start = values[KEY_ITEM_START].location;
    loaded->items[loaded->world.item_count++] = item;
    if (item.start > item.max) {
        report_error(diagnostics, location_later(start, values[KEY_ITEM_MAX].location),
                     "'%s' starts at %d, above its max of %d", item.name, item.start, item.max);
        report_help(diagnostics, "lower the one or raise the other");
    } else if (item.wraps && item.runs_out != NULL) {
        report_error(diagnostics, draft_later(values, KEY_WRAPS, KEY_RUNS_OUT),
                     "'%s' wraps, so it cannot run out", item.name);
        report_help(diagnostics, "leave out 'wraps' or 'runs_out'");
    } else if (item.wraps && (values[KEY_EACH_MOVE].state == VALUE_ABSENT ||
                              values[KEY_ITEM_MAX].state == VALUE_ABSENT)) {
        report_warning(diagnostics, values[KEY_WRAPS].location,
                       "'%s' needs both 'each_move' and 'max' to go round", item.name);
        report_help(diagnostics, "for a round of eight moves, give it 'each_move: 1' and 'max: 7'");
    } else if (item.runs_out != NULL && item.start == 0 &&
               values[KEY_ITEM_START].state != VALUE_BROKEN) {
        report_error(diagnostics, location_later(start, values[KEY_RUNS_OUT].location),
                     "'%s' would have run out before the first move", item.name);
        report_help(diagnostics, "give the player some, such as 'start: 6'");
    }
}

/* The index of an amount's item, which is added if it is new; or -1 if it cannot be. */
static int find_or_add(struct loaded_world *loaded, const struct value *amount)
{
    int index = 0;
    while (index < loaded->world.item_count &&
           strcmp(loaded->items[index].name, amount->text) != 0) {
        index++;
    }
    if (index == LAND_MAX_ITEMS) {
        report_error(loaded->diagnostics, amount->location,
                     "too many items: with '%s' there are more than %d", amount->text,
                     LAND_MAX_ITEMS);
        report_help(loaded->diagnostics, "check its spelling, or drop one");
        return -1;
    }
    if (index == loaded->world.item_count) {
        loaded->items[loaded->world.item_count++] =
            (struct world_item){amount->text, amount->text, .max = LAND_MAX_AMOUNT};
    }
    return index;
}

/* A world may have an item of this name, but its author more likely means the player's energy. */
static bool is_energy(const char *item)
{
    return strcmp(item, world_keys[KEY_ENERGY].name) == 0;
}

static void advise_on_energy(struct diagnostics *diagnostics)
{
    report_help(diagnostics, "a land changes the energy by its key 'energy', as in 'energy: 5'");
    report_help(diagnostics, "nothing can ask about the energy; for that, use an item with "
                             "another name, such as 'strength'");
}

static bool can_be_had(const struct loaded_world *loaded, int item)
{
    bool had = loaded->items[item].start > 0 || loaded->items[item].each_move != 0;
    for (int i = 0; i < loaded->world.land_count; i++) {
        had |= loaded->lands[i].gives[item] > 0;
    }
    return had;
}

static void check_wanted(struct loaded_world *loaded, enum key_id id, const struct value *amount,
                         int item)
{
    struct diagnostics *diagnostics = loaded->diagnostics;
    if (!can_be_had(loaded, item) && is_energy(amount->text)) {
        report_error(diagnostics, amount->location, "'%s' is for items, and the energy is none",
                     world_keys[id].name);
        advise_on_energy(diagnostics);
    } else if (!can_be_had(loaded, item) && !loaded->draft->doubtful) {
        report_error(diagnostics, amount->location,
                     "no land gives '%s', and the player starts with none", amount->text);
        struct guess guess = {.typed = amount->text};
        for (int i = 0; i < loaded->world.item_count; i++) {
            if (can_be_had(loaded, i)) {
                spelling_offer(&guess, loaded->items[i].name);
            }
        }
        report_guess(&guess, diagnostics);
        report_help(diagnostics,
                    "put it in some land's 'gives', or give it a 'start' under 'items'");
    } else if ((id == KEY_NEEDS || id == KEY_HAS) && amount->number > loaded->items[item].max) {
        report_warning(diagnostics, amount->location,
                       "this can never be met: the max of '%s' is %d", amount->text,
                       loaded->items[item].max);
        report_help(diagnostics, "lower the amount, or raise the item's max");
    }
}

static void build_amounts(struct loaded_world *loaded, const struct value *values, enum key_id id,
                          int *counts)
{
    const struct value *value = &values[id];
    for (int i = 0; i < value->number; i++) {
        int item = find_or_add(loaded, &value->parts[i]);
        if (item >= 0) {
            counts[item] = (int)value->parts[i].number;
        }
        if (item >= 0 && id != KEY_GIVES) {
            check_wanted(loaded, id, &value->parts[i], item);
        } else if (is_energy(value->parts[i].text)) {
            report_warning(loaded->diagnostics, value->parts[i].location,
                           "this gives an item called 'energy', and leaves the energy as it is");
            advise_on_energy(loaded->diagnostics);
        }
    }
}

/* One that is listed but never used is most likely a misspelling of one that is. */
static void warn_if_unused(const struct loaded_world *loaded, int item)
{
    const struct draft *draft = loaded->draft;
    struct guess guess = {.typed = loaded->items[item].name};
    bool used = draft->doubtful || loaded->items[item].each_move != 0 ||
                draft_is_inherited(draft, draft->items[item]);
    for (int i = 0; i < loaded->world.land_count; i++) {
        const struct land *land = &loaded->lands[i];
        used |= land->gives[item] + land->takes[item] + census_most_asked(land, item) > 0;
    }
    if (!used && loaded->win.has[item] + loaded->win.lacks[item] == 0) {
        report_warning(loaded->diagnostics, draft->items[item]->location,
                       "no land gives, takes or needs '%s'", guess.typed);
        for (int i = draft->item_count; i < loaded->world.item_count; i++) {
            spelling_offer(&guess, loaded->items[i].name);
        }
        report_guess(&guess, loaded->diagnostics);
        report_help(loaded->diagnostics, "name it in one of those keys, or leave it out");
    }
}

static void build_conditions(struct loaded_world *loaded, const struct value *values,
                             struct land_case *when)
{
    build_amounts(loaded, values, KEY_HAS, when->has);
    build_amounts(loaded, values, KEY_LACKS, when->lacks);
}

void build_items(struct loaded_world *loaded)
{
    const struct draft *draft = loaded->draft;
    loaded->world.items = loaded->items;
    for (int i = 0; i < draft->item_count; i++) {
        build_listed(loaded, draft->items[i]);
    }
    for (int i = 0; i < draft->land_count; i++) {
        build_amounts(loaded, draft->lands[i]->values, KEY_GIVES, loaded->lands[i].gives);
    }
    for (int i = 0; i < draft->land_count; i++) {
        const struct named_draft *land = draft->lands[i];
        build_amounts(loaded, land->values, KEY_TAKES, loaded->lands[i].takes);
        build_amounts(loaded, land->values, KEY_NEEDS, loaded->lands[i].needs);
        for (int j = 0; j < loaded->lands[i].case_count; j++) {
            build_conditions(loaded, land->values[KEY_WHEN].parts[j].parts, &land->cases[j]);
        }
    }
    if (loaded->world.win != NULL) {
        build_conditions(loaded, draft->values[KEY_WIN].parts, &loaded->win);
    }
    for (int i = 0; i < draft->item_count; i++) {
        warn_if_unused(loaded, i);
    }
}
