/* Reporting what does not fit where it is written. */
#include "load/draft/misfit.h"

#include <string.h>

#include "base/spelling.h"
#include "base/utf8.h"
#include "load/draft/draft.h"
#include "load/yaml/advice.h"

bool misfit_shapes_the_map(enum key_id id)
{
    enum value_kind kind = world_keys[id].kind;
    return kind != VALUE_TEXT && kind != VALUE_ICON && kind != VALUE_COLOR && id != KEY_NAME &&
           id != KEY_ID && id != KEY_ENERGY && id != KEY_START_ENERGY;
}

bool misfit_expect_mapping(struct draft *draft, const char *name, const char *example,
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
    if (node->style == STYLE_PLAIN && strcmp(node->text, "~") == 0) {
        report_help(diagnostics, "to remove it, write null");
        return false;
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
                        world_keys[key->parent].kind == VALUE_GROUP ? "a name in " : "",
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

/* The key that is one of the words of a name, as `energy` is of `energy_delta`; or NULL. */
static const char *find_key_within(struct arena *arena, enum key_id parent, const char *name)
{
    char *rest = NULL;
    for (const char *word = strtok_r(arena_format(arena, "%s", name), "_- ", &rest); word != NULL;
         word = strtok_r(NULL, "_- ", &rest)) {
        if (world_keys_find(parent, word) != KEY_TOTAL) {
            return world_keys[world_keys_find(parent, word)].name;
        }
    }
    return NULL;
}

void misfit_unknown_key(struct draft *draft, enum key_id parent, struct value *values,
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
        if (world_keys_is_under(id, parent) && (!draft->in_level || world_keys_suits_level(id))) {
            spelling_offer(&guess, world_keys[id].name);
        }
    }
    bool misplaced = guess.best == NULL && advise_on_position(diagnostics, parent, entry);
    if (guess.best == NULL && !misplaced) {
        guess.best = find_key_within(draft->context.arena, parent, entry->key->text);
    }
    /* The key that was meant counts as written, so that it is not also reported as missing. */
    enum key_id meant = guess.best != NULL ? world_keys_find(parent, guess.best) : KEY_TOTAL;
    if (meant != KEY_TOTAL && values[meant].state == VALUE_ABSENT) {
        values[meant] = (struct value){.state = VALUE_BROKEN, .location = entry->key->location};
    }
    draft->doubtful |= meant == KEY_TOTAL || misfit_shapes_the_map(meant);
    draft->incomplete |= meant == KEY_EXTENDS || meant == KEY_LANDS || meant == KEY_LEVELS;
    if (!misplaced) {
        report_guess(&guess, diagnostics);
    }
}

void misfit_unknown_phrase(struct diagnostics *diagnostics, const struct node *key)
{
    report_error(diagnostics, key->location, "unknown key '%s'", utf8_excerpt(key->text).text);
    struct guess guess = {.typed = key->text};
    for (int i = 0; i < PHRASE_COUNT && diagnostics->dropped == 0; i++) {
        spelling_offer(&guess, phrase_forms[i].key);
    }
    report_guess(&guess, diagnostics);
}
