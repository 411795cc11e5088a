/* Laying one file over a draft. Mappings merge key by key, null removes, anything else replaces. */
#include "load/draft/overlay.h"

#include <string.h>

#include "base/spelling.h"
#include "base/utf8.h"
#include "load/draft/draft.h"
#include "load/draft/misfit.h"
#include "load/draft/value_list.h"
#include "load/draft/value_phrase.h"
#include "load/yaml/advice.h"

static void apply_keys(struct draft *draft, enum key_id parent, struct value *values,
                       const struct node *mapping);

/* Whether `entry` is the first of its mapping for some key, whose first entry `first` remembers.
 * An entry that was merged in gives way in silence. */
static bool claim(struct diagnostics *diagnostics, const struct node_entry **first,
                  const struct node_entry *entry)
{
    if (*first == NULL) {
        *first = entry;
    } else if ((*first)->owner == entry->owner && (*first)->key != entry->key) {
        report_error(diagnostics, entry->key->location,
                     "'%s' is repeated: it is already on line %d",
                     utf8_excerpt(entry->key->text).text, (*first)->key->location.line);
        report_help(diagnostics, "keep one of the two");
    }
    return *first == entry;
}

/* The lands of a draft, or its items. */
struct group {
    enum key_id id;
    const char *noun;
    const char *example;
    int most;
    struct named_draft **members;
    int *count;
};

static struct group group_of(struct draft *draft, enum key_id id)
{
    if (id == KEY_ITEMS) {
        return (struct group){
            id, "item", "start: 3", LAND_MAX_ITEMS, draft->items, &draft->item_count};
    }
    return (struct group){
        id, "land", "energy: -1", WORLD_MAX_LANDS, draft->lands, &draft->land_count};
}

static void remove_member(struct draft *draft, struct group group, const char *name,
                          struct location location)
{
    int index = draft_find(group.members, *group.count, name);
    if (index < 0) {
        report_warning(draft->context.diagnostics, location, "there is no %s '%s' to remove",
                       group.noun, name);
        draft_advise(draft, group.members, *group.count, name);
        return;
    }
    for (--*group.count; index < *group.count; index++) {
        group.members[index] = group.members[index + 1];
    }
}

static void report_too_many(struct draft *draft, struct group group, struct location location)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    report_error(diagnostics, location, "too many %ss: the limit is %d", group.noun, group.most);
    report_help(diagnostics, "drop some; an inherited %s is removed with 'name: null'", group.noun);
    draft->incomplete = true;
}

static bool apply_member(struct draft *draft, struct group group, const char *name,
                         const struct node_entry *entry)
{
    if (!misfit_expect_mapping(draft, name, group.example, entry->value)) {
        draft->incomplete = true;
        if (world_keys_find(group.id, name) != KEY_TOTAL && entry->value->kind == NODE_SCALAR) {
            report_help(draft->context.diagnostics,
                        "if it is a key of the %s above, indent it more", group.noun);
        }
        return true;
    }
    int index = draft_find(group.members, *group.count, name);
    if (index < 0) {
        if (*group.count == group.most) {
            report_too_many(draft, group, entry->key->location);
            return false;
        }
        index = (*group.count)++;
        group.members[index] = arena_allocate(draft->context.arena, 1, sizeof(struct named_draft));
        group.members[index]->name = name;
        group.members[index]->location = entry->key->location;
        group.members[index]->in_level = draft->in_level;
    }
    apply_keys(draft, group.id, group.members[index]->values, entry->value);
    return true;
}

static void apply_group(struct draft *draft, struct group group, const struct node *mapping)
{
    /* A file may remove every inherited member and add as many again. */
    const char *names[2 * WORLD_MAX_LANDS];
    const struct node_entry *entries[2 * WORLD_MAX_LANDS] = {0};
    int count = 0;
    for (size_t i = 0; i < mapping->count; i++) {
        const char *name = value_read_name(draft->context, mapping->entries[i].key);
        int slot = 0;
        while (name != NULL && slot < count && strcmp(names[slot], name) != 0) {
            slot++;
        }
        if (slot == 2 * WORLD_MAX_LANDS) {
            report_too_many(draft, group, entries[group.most]->key->location);
            return;
        }
        if (name != NULL &&
            claim(draft->context.diagnostics, &entries[slot], &mapping->entries[i])) {
            names[count++] = name;
        }
        draft->incomplete |= name == NULL;
    }
    /* Removals go first, to make room. */
    for (int i = 0; i < count; i++) {
        if (node_is_null(entries[i]->value)) {
            remove_member(draft, group, names[i], entries[i]->key->location);
        }
    }
    for (int i = 0; i < count; i++) {
        if (!node_is_null(entries[i]->value) && !apply_member(draft, group, names[i], entries[i])) {
            return;
        }
    }
}

static void apply_phrases(struct draft *draft, const struct node *mapping)
{
    const struct node_entry *firsts[PHRASE_COUNT] = {0};
    for (size_t i = 0; i < mapping->count; i++) {
        const struct node_entry *entry = &mapping->entries[i];
        int phrase = 0;
        while (phrase < PHRASE_COUNT && !spelling_is(entry->key->text, phrase_forms[phrase].key)) {
            phrase++;
        }
        if (phrase == PHRASE_COUNT) {
            misfit_unknown_phrase(draft->context.diagnostics, entry->key);
        } else if (claim(draft->context.diagnostics, &firsts[phrase], entry)) {
            draft->phrases[phrase] = node_is_null(entry->value)
                                         ? (struct value){0}
                                         : value_read_phrase(draft->context, phrase, entry->value);
        }
    }
}

static void remove_key(struct draft *draft, enum key_id id, struct value *values)
{
    values[id] = (struct value){0};
    if (world_keys[id].kind == VALUE_GROUP) {
        *group_of(draft, id).count = 0;
    } else if (id == KEY_TEXT) {
        memset(draft->phrases, 0, sizeof draft->phrases);
    }
    for (enum key_id child = 0; child < KEY_TOTAL; child++) {
        if (world_keys[child].parent == id) {
            values[child] = (struct value){0};
        }
    }
}

/* `id` is that of `when` or of `win`. */
static struct value read_case(struct draft *draft, enum key_id id, const struct node *node)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    struct value *values = arena_allocate(draft->context.arena, KEY_TOTAL, sizeof *values);
    size_t errors = diagnostics->errors;
    if (node->kind == NODE_MAPPING) {
        apply_keys(draft, id, values, node);
    }
    bool asks = values[KEY_HAS].number + values[KEY_LACKS].number > 0 ||
                values[KEY_COVERED].state == VALUE_GIVEN || values[KEY_GONE].state == VALUE_GIVEN;
    bool whole = asks && (id == KEY_WIN || values[KEY_IS].state == VALUE_GIVEN);
    if (!whole && diagnostics->errors == errors && node->kind != NODE_BROKEN) {
        report_error(diagnostics, node->location,
                     "%s one or more of 'has', 'lacks', 'covered' and 'gone'",
                     id == KEY_WIN ? "'win' needs" : "a case needs 'is', and");
        value_show_example(diagnostics, &world_keys[id]);
    }
    return (struct value){whole ? VALUE_GIVEN : VALUE_BROKEN, .location = node->location,
                          .parts = values};
}

static struct value read_cases(struct draft *draft, const struct node *node)
{
    struct value broken = {VALUE_BROKEN, .location = node->location};
    size_t count = node->kind == NODE_LIST ? node->count : 1;
    if (count > LAND_MAX_CASES) {
        report_error(draft->context.diagnostics, node->entries[LAND_MAX_CASES].value->location,
                     "too many cases: the limit is %d", LAND_MAX_CASES);
        report_help(draft->context.diagnostics, "drop some, or share them out between two lands");
        return broken;
    }
    struct value *cases = arena_allocate(draft->context.arena, count, sizeof *cases);
    bool good = true;
    for (size_t i = 0; i < count; i++) {
        cases[i] =
            read_case(draft, KEY_WHEN, node->kind == NODE_LIST ? node->entries[i].value : node);
        good &= cases[i].state == VALUE_GIVEN;
    }
    return good ? (struct value){VALUE_GIVEN, .location = node->location, .number = (int64_t)count,
                                 .parts = cases}
                : broken;
}

static struct value read_value(struct draft *draft, const struct key *key, const struct node *node)
{
    switch (key->kind) {
    case VALUE_LEVELS:
        return value_read_levels(draft->context.diagnostics, key, node);
    case VALUE_CONDITIONS:
        return read_case(draft, KEY_WIN, node);
    case VALUE_AMOUNTS:
    case VALUE_NAMES:
    case VALUE_SYMBOLS:
        return value_read_list(draft->context, key, node);
    case VALUE_CASES:
        return read_cases(draft, node);
    default:
        return value_read(draft->context, key, node, draft->registry);
    }
}

static void apply_key(struct draft *draft, enum key_id id, struct value *values,
                      const struct node_entry *entry)
{
    const struct key *key = &world_keys[id];
    if (node_is_null(entry->value)) {
        remove_key(draft, id, values);
    } else if (key->kind != VALUE_SECTION && key->kind != VALUE_GROUP &&
               key->kind != VALUE_PHRASES) {
        values[id] = read_value(draft, key, entry->value);
        values[id].in_level = draft->in_level;
        draft->doubtful |= values[id].state == VALUE_BROKEN && misfit_shapes_the_map(id);
    } else if (!misfit_expect_mapping(draft, key->name, key->example, entry->value)) {
        draft->incomplete |= key->kind == VALUE_GROUP;
    } else if (key->kind == VALUE_GROUP) {
        values[id].location = entry->key->location;
        apply_group(draft, group_of(draft, id), entry->value);
    } else if (key->kind == VALUE_PHRASES) {
        apply_phrases(draft, entry->value);
    } else {
        apply_keys(draft, id, values, entry->value);
    }
}

static void apply_keys(struct draft *draft, enum key_id parent, struct value *values,
                       const struct node *mapping)
{
    const struct node_entry *firsts[KEY_TOTAL] = {0};
    for (size_t i = 0; i < mapping->count; i++) {
        const struct node_entry *entry = &mapping->entries[i];
        enum key_id id = world_keys_find(parent, entry->key->text);
        if (id == KEY_TOTAL) {
            misfit_unknown_key(draft, parent, values, entry);
        } else if (claim(draft->context.diagnostics, &firsts[id], entry)) {
            apply_key(draft, id, values, entry);
        }
    }
}

void overlay_apply(struct draft *draft, const struct node *root)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    if (root->kind == NODE_MAPPING) {
        apply_keys(draft, KEY_TOP, draft->values, root);
        return;
    }
    draft->incomplete = true;
    if (root->kind != NODE_BROKEN && !yaml_advice_missing_space(diagnostics, root->location)) {
        report_error(diagnostics, root->location, "this is not a world: a world is made of keys");
        report_help(diagnostics, "the smallest world is one line, 'extends: default'");
    }
}
