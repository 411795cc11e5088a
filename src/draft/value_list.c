/* The values of a world file that hold several others: amounts, names and levels. */
#include "draft/value.h"

#include <string.h>

#include "base/utf8.h"
#include "treasure/world.h"

/* "3 gold" and "key, lamp" would each be read as the name of one odd item. */
static bool is_one_name(struct diagnostics *diagnostics, const struct key *key,
                        const struct amount *amount)
{
    const char *name = amount->item;
    const char *last_word = strrchr(name, ' ') != NULL ? strrchr(name, ' ') + 1 : name;
    if (strchr(name, ',') == NULL && strspn(name, "0123456789+-") == 0 &&
        strspn(last_word, "0123456789") == 0) {
        return true;
    }
    report_error(diagnostics, amount->location, "'%s' is not the name of one item",
                 utf8_excerpt(name).text);
    report_help(diagnostics,
                "for several, or for an amount, write it like this: %s: {key: 1, gold: 3}",
                key->name);
    return false;
}

static bool read_amount(struct parse_context context, const struct key *key,
                        struct node_entry entry, struct amount *amount)
{
    const struct node *name = entry.key != NULL ? entry.key : entry.value;
    *amount = (struct amount){.count = 1, .location = name->location};
    if (name->kind == NODE_MAPPING && name->count == 1) { /* a list item such as "- gold: 3" */
        return read_amount(context, key, name->entries[0], amount);
    }
    struct key part = {.kind = VALUE_NAME, .name = key->name, .example = key->example};
    struct value item = value_read(context, &part, name, NULL);
    amount->item = item.text;
    if (item.state != VALUE_GIVEN || entry.key == NULL) {
        return item.state == VALUE_GIVEN && is_one_name(context.diagnostics, key, amount);
    }
    part = (struct key){
        .kind = VALUE_INTEGER, .name = item.text, .example = "1", .min = key->min, .max = key->max};
    struct value count = value_read(context, &part, entry.value, NULL);
    amount->count = (int)count.number;
    return count.state == VALUE_GIVEN;
}

static bool is_new(struct diagnostics *diagnostics, const struct amount *amounts, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (strcmp(amounts[i].item, amounts[index].item) == 0) {
            report_error(diagnostics, amounts[index].location, "'%s' is repeated", amounts[i].item);
            report_help(diagnostics, "name it once, with an amount after a colon");
            return false;
        }
    }
    return true;
}

struct value value_read_amounts(struct parse_context context, const struct key *key,
                                const struct node *node)
{
    struct value value = {VALUE_BROKEN, .location = node->location, .node = node};
    bool single = node->kind == NODE_SCALAR;
    size_t count = single ? 1 : node->count;
    if (count > LAND_MAX_ITEMS) {
        report_error(context.diagnostics, node->location, "too many items: the limit is %d",
                     LAND_MAX_ITEMS);
        report_help(context.diagnostics, "drop some");
        return value;
    }
    struct amount *amounts = arena_allocate(context.arena, count, sizeof *amounts);
    bool good = node->kind != NODE_BROKEN;
    for (size_t i = 0; good && i < count; i++) {
        struct node_entry entry = single ? (struct node_entry){.value = node} : node->entries[i];
        good = read_amount(context, key, entry, &amounts[i]) &&
               is_new(context.diagnostics, amounts, i);
    }
    value.state = good ? VALUE_GIVEN : VALUE_BROKEN;
    value.amounts = amounts;
    value.number = good ? (int64_t)count : 0;
    return value;
}

struct value value_read_names(struct parse_context context, const struct key *key,
                              const struct node *node)
{
    struct value value = {VALUE_BROKEN, .location = node->location, .node = node};
    bool single = node->kind == NODE_SCALAR;
    size_t count = single ? 1 : node->count;
    if (node->kind == NODE_BROKEN) {
        return value;
    }
    if ((node->kind == NODE_MAPPING) != (key->kind == VALUE_SYMBOLS) || count == 0 ||
        count > WORLD_MAX_LANDS) {
        report_error(context.diagnostics, node->location, "'%s' takes 1 to %d lands%s", key->name,
                     WORLD_MAX_LANDS, key->kind == VALUE_SYMBOLS ? ", each with a symbol" : "");
        report_help(context.diagnostics, "write it like this: %s: %s", key->name, key->example);
        return value;
    }
    struct value *parts = arena_allocate(context.arena, count, sizeof *parts);
    struct key name = {.kind = VALUE_NAME, .name = key->name, .example = key->example};
    bool good = true;
    for (size_t i = 0; i < count; i++) {
        struct node_entry entry = single ? (struct node_entry){.value = node} : node->entries[i];
        parts[i] = value_read(context, &name, entry.key != NULL ? entry.key : entry.value, NULL);
        good &= parts[i].state == VALUE_GIVEN;
        if (entry.key != NULL) {
            struct value symbol = value_read(context, &world_keys[KEY_SYMBOL], entry.value, NULL);
            good &= symbol.state == VALUE_GIVEN;
            parts[i].symbol = *(good ? symbol.text : "");
        }
    }
    return good ? (struct value){VALUE_GIVEN, .location = node->location, .node = node,
                                 .number = (int64_t)count, .parts = parts}
                : value;
}

static void check_level(struct diagnostics *diagnostics, const struct node *level, size_t number)
{
    if (level->kind != NODE_MAPPING && level->kind != NODE_BROKEN) {
        report_error(diagnostics, level->location, "level %zu must hold keys, as a world does",
                     number);
        report_help(diagnostics, "give it at least one, such as 'name: Thin Ice'");
    }
    for (size_t i = 0; level->kind == NODE_MAPPING && i < level->count; i++) {
        const struct node *key = level->entries[i].key;
        enum key_id id = world_keys_find(KEY_TOP, key->text);
        if (id == KEY_EXTENDS || id == KEY_LEVELS) {
            report_error(diagnostics, key->location, "level %zu cannot have '%s' of its own",
                         number, world_keys[id].name);
            report_help(diagnostics, "move it to the top level, not indented");
        }
    }
}

struct value value_read_levels(struct diagnostics *diagnostics, const struct node *node)
{
    size_t errors = diagnostics->errors;
    if (node->kind != NODE_LIST && node->kind != NODE_BROKEN) {
        report_error(diagnostics, node->location, "'levels' holds a list");
        report_help(diagnostics, "begin each level with '- ', on a line of its own");
    } else if (node->count > KEY_MAX_LEVELS) {
        report_error(diagnostics, node->entries[KEY_MAX_LEVELS].value->location,
                     "too many levels: the limit is %d", KEY_MAX_LEVELS);
        report_help(diagnostics, "move the rest to a world that extends this one");
    }
    for (size_t i = 0; node->kind == NODE_LIST && i < node->count; i++) {
        check_level(diagnostics, node->entries[i].value, i + 1);
    }
    bool good = diagnostics->errors == errors && node->kind == NODE_LIST;
    return (struct value){good ? VALUE_GIVEN : VALUE_BROKEN, .location = node->location,
                          .node = node, .number = (int64_t)node->count};
}
