/* Laying one file over a draft. Mappings merge key by key, null removes, anything else replaces. */
#include "world/draft.h"

#include <string.h>

#include "base/utf8.h"
#include "source/spelling.h"
#include "yaml/advice.h"

static void apply_keys(struct draft *draft, enum key_id parent, struct value *values,
                       const struct node *mapping);

int draft_find_land(const struct draft *draft, const char *name)
{
    for (int i = 0; i < draft->land_count; i++) {
        if (strcmp(draft->lands[i]->name, name) == 0) {
            return i;
        }
    }
    return -1;
}

void draft_advise_land(const struct draft *draft, const char *typed)
{
    struct guess guess = {.typed = typed};
    for (int i = 0; i < draft->land_count; i++) {
        spelling_offer(&guess, draft->lands[i]->name);
    }
    spelling_advise(&guess, draft->context.diagnostics);
}

int64_t draft_number(const struct value *values, enum key_id id)
{
    return values[id].state == VALUE_GIVEN ? values[id].number : world_keys[id].fallback;
}

const char *draft_text(const struct value *values, enum key_id id)
{
    return values[id].state == VALUE_GIVEN ? values[id].text : NULL;
}

struct location draft_size_location(const struct draft *draft)
{
    const struct value *values = draft->values;
    if (values[KEY_LAYOUT].state != VALUE_ABSENT) {
        return values[KEY_LAYOUT].location;
    }
    return location_later(values[KEY_WIDTH].location, values[KEY_HEIGHT].location);
}

/* Whether a mistake in this key leaves the map's make-up in doubt. */
static bool shapes_the_map(enum key_id id)
{
    enum value_kind kind = world_keys[id].kind;
    return kind != VALUE_TEXT && kind != VALUE_ICON && kind != VALUE_COLOR && id != KEY_NAME &&
           id != KEY_ENERGY && id != KEY_START_ENERGY;
}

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

static bool expect_mapping(struct draft *draft, const char *name, const char *example,
                           const struct node *node)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    if (node->kind == NODE_MAPPING) {
        return true;
    }
    draft->doubtful = true;
    if (node->kind == NODE_BROKEN || yaml_advice_missing_space(diagnostics, node->location)) {
        return false;
    }
    if (node->kind == NODE_LIST) {
        report_error(diagnostics, node->location, "'%s' holds keys, not a list", name);
    } else if (node->length == 0) {
        report_error(diagnostics, node->location, "there is nothing under '%s'", name);
    } else {
        report_error(diagnostics, node->location, "'%s' holds keys, not a single value", name);
    }
    report_help(diagnostics,
                "indent each key on a line of its own below it, with no '-', like '%s'", example);
    return false;
}

/* The key may be a good one at the wrong depth, or the tail of a text that a comma cut. */
static bool advise_on_position(struct diagnostics *diagnostics, enum key_id parent,
                               const struct node_entry *entry)
{
    if (entry->owner->style == STYLE_QUOTED && entry->value->kind == NODE_SCALAR &&
        entry->value->length == 0) {
        report_help(diagnostics, "between { and }, a comma ends a text: put the text in quotes");
        return true;
    }
    bool found = false;
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        const struct key *key = &world_keys[id];
        if (!spelling_is(entry->key->text, key->name)) {
            continue;
        }
        found = true;
        if (key->parent == KEY_TOP) {
            report_help(diagnostics, "'%s' belongs at the top level, not indented", key->name);
        } else {
            report_help(diagnostics, "'%s' may belong under %s'%s'", key->name,
                        key->parent == KEY_LANDS ? "a land's name in " : "",
                        world_keys[key->parent].name);
        }
    }
    const struct node *value = entry->value;
    if (!found && value->kind == NODE_MAPPING && value->count > 0 &&
        world_keys_find(KEY_LANDS, value->entries[0].key->text) != KEY_TOTAL &&
        (parent != KEY_TOP ||
         world_keys_find(KEY_PLAYER, value->entries[0].key->text) == KEY_TOTAL)) {
        report_help(diagnostics, "if it is a land, it belongs under 'lands', indented one level");
        return true;
    }
    return found;
}

static void report_unknown_key(struct draft *draft, enum key_id parent, struct value *values,
                               const struct node_entry *entry)
{
    struct diagnostics *diagnostics = draft->context.diagnostics;
    if (entry->key->style == STYLE_PLAIN &&
        yaml_advice_missing_space(diagnostics, entry->key->location)) {
        draft->doubtful = true;
        return;
    }
    report_error(diagnostics, entry->key->location, "unknown key '%s'",
                 utf8_excerpt(entry->key->text).text);
    struct guess guess = {.typed = entry->key->text};
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        if (world_keys[id].parent == parent) {
            spelling_offer(&guess, world_keys[id].name);
        }
    }
    /* The key that was meant counts as written, so that it is not also reported as missing. */
    enum key_id meant = guess.best != NULL ? world_keys_find(parent, guess.best) : KEY_TOTAL;
    if (meant != KEY_TOTAL && values[meant].state == VALUE_ABSENT) {
        values[meant] = (struct value){.state = VALUE_BROKEN, .location = entry->key->location};
    }
    draft->doubtful |= meant == KEY_TOTAL || shapes_the_map(meant);
    draft->incomplete |= meant == KEY_EXTENDS || meant == KEY_LANDS;
    if (meant == KEY_TOTAL && advise_on_position(diagnostics, parent, entry)) {
        buffer_free(&guess.candidates);
    }
    spelling_advise(&guess, diagnostics);
}

static void remove_land(struct draft *draft, const char *name, struct location location)
{
    int index = draft_find_land(draft, name);
    if (index < 0) {
        report_warning(draft->context.diagnostics, location, "there is no land '%s' to remove",
                       name);
        draft_advise_land(draft, name);
        return;
    }
    for (draft->land_count--; index < draft->land_count; index++) {
        draft->lands[index] = draft->lands[index + 1];
    }
}

static void report_too_many_lands(struct draft *draft, struct location location)
{
    report_error(draft->context.diagnostics, location, "too many lands: the limit is %d",
                 WORLD_MAX_LANDS);
    report_help(draft->context.diagnostics,
                "drop some; an inherited land is removed with 'name: null'");
    draft->incomplete = true;
}

static bool apply_land(struct draft *draft, const char *name, const struct node_entry *entry)
{
    if (!expect_mapping(draft, name, "energy: -1", entry->value)) {
        draft->incomplete = true;
        if (world_keys_find(KEY_LANDS, name) != KEY_TOTAL && entry->value->kind == NODE_SCALAR) {
            report_help(draft->context.diagnostics,
                        "if it is a key of the land above, indent it more");
        }
        return true;
    }
    int index = draft_find_land(draft, name);
    if (index < 0) {
        if (draft->land_count == WORLD_MAX_LANDS) {
            report_too_many_lands(draft, entry->key->location);
            return false;
        }
        index = draft->land_count++;
        draft->lands[index] = arena_allocate(draft->context.arena, 1, sizeof(struct land_draft));
        draft->lands[index]->name = name;
        draft->lands[index]->location = entry->key->location;
    }
    apply_keys(draft, KEY_LANDS, draft->lands[index]->values, entry->value);
    return true;
}

static void apply_lands(struct draft *draft, const struct node *mapping)
{
    /* A file may remove every inherited land and add as many again. */
    const char *names[2 * WORLD_MAX_LANDS];
    const struct node_entry *entries[2 * WORLD_MAX_LANDS] = {0};
    int count = 0;
    for (size_t i = 0; i < mapping->count; i++) {
        const char *name = value_read_land_name(draft->context, mapping->entries[i].key);
        int slot = 0;
        while (name != NULL && slot < count && strcmp(names[slot], name) != 0) {
            slot++;
        }
        if (slot == 2 * WORLD_MAX_LANDS) {
            report_too_many_lands(draft, entries[WORLD_MAX_LANDS]->key->location);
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
            remove_land(draft, names[i], entries[i]->key->location);
        }
    }
    for (int i = 0; i < count; i++) {
        if (!node_is_null(entries[i]->value) && !apply_land(draft, names[i], entries[i])) {
            return;
        }
    }
}

static void report_unknown_phrase(struct diagnostics *diagnostics, const struct node *key)
{
    report_error(diagnostics, key->location, "unknown key '%s'", utf8_excerpt(key->text).text);
    struct guess guess = {.typed = key->text};
    for (int i = 0; i < PHRASE_COUNT && diagnostics->dropped == 0; i++) {
        spelling_offer(&guess, phrase_forms[i].key);
    }
    spelling_advise(&guess, diagnostics);
}

static void apply_phrases(struct draft *draft, const struct node *mapping)
{
    const struct node_entry *firsts[PHRASE_COUNT] = {0};
    for (size_t i = 0; i < mapping->count; i++) {
        const struct node_entry *entry = &mapping->entries[i];
        enum phrase phrase = 0;
        while (phrase < PHRASE_COUNT && !spelling_is(entry->key->text, phrase_forms[phrase].key)) {
            phrase++;
        }
        if (phrase == PHRASE_COUNT) {
            report_unknown_phrase(draft->context.diagnostics, entry->key);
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
    if (id == KEY_LANDS) {
        draft->land_count = 0;
    } else if (id == KEY_TEXT) {
        memset(draft->phrases, 0, sizeof draft->phrases);
    }
    for (enum key_id child = 0; child < KEY_TOTAL; child++) {
        if (world_keys[child].parent == id) {
            values[child] = (struct value){0};
        }
    }
}

static void apply_key(struct draft *draft, enum key_id id, struct value *values,
                      const struct node_entry *entry)
{
    const struct key *key = &world_keys[id];
    if (node_is_null(entry->value)) {
        remove_key(draft, id, values);
    } else if (key->kind != VALUE_SECTION && key->kind != VALUE_LANDS &&
               key->kind != VALUE_PHRASES) {
        values[id] = value_read(draft->context, key, entry->value, draft->registry);
        draft->doubtful |= values[id].state == VALUE_BROKEN && shapes_the_map(id);
    } else if (!expect_mapping(draft, key->name, key->example, entry->value)) {
        draft->incomplete |= id == KEY_LANDS;
    } else if (key->kind == VALUE_LANDS) {
        values[id].location = entry->key->location;
        apply_lands(draft, entry->value);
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
            report_unknown_key(draft, parent, values, entry);
        } else if (claim(draft->context.diagnostics, &firsts[id], entry)) {
            apply_key(draft, id, values, entry);
        }
    }
}

void draft_apply(struct draft *draft, const struct node *root)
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
