/* The values of a world file that hold several others: amounts, names and levels. */
#include "load/draft/value_list.h"

#include <string.h>

#include "base/utf8.h"
#include "load/draft/value.h"
#include "treasure/world.h"

/* "3 gold" and "key, lamp" would each be read as the name of one odd item. */
static bool is_one_name(struct diagnostics *diagnostics, const struct key *key, struct value part)
{
    const char *last_word =
        strrchr(part.text, ' ') != NULL ? strrchr(part.text, ' ') + 1 : part.text;
    if (strchr(part.text, ',') == NULL && strspn(part.text, "0123456789+-") == 0 &&
        strspn(last_word, "0123456789") == 0) {
        return true;
    }
    report_error(diagnostics, part.location, "'%s' is not the name of one item",
                 utf8_excerpt(part.text).text);
    report_help(diagnostics,
                "for several, or for an amount, write it like this: %s: {key: 1, gold: 3}",
                key->name);
    return false;
}

/* Reads a name, with the amount or the symbol that may follow its colon. */
static bool read_part(struct parse_context context, const struct key *key, struct node_entry entry,
                      struct value *part)
{
    bool amounts = key->kind == VALUE_AMOUNTS;
    const struct node *name = entry.key != NULL ? entry.key : entry.value;
    if (amounts && name->kind == NODE_MAPPING && name->count == 1) { /* This is like "- gold: 3". */
        return read_part(context, key, name->entries[0], part);
    }
    struct key form = {
        .kind = VALUE_NAME, .name = key->name, .example = key->example, .words = key->words};
    *part = value_read(context, &form, name, NULL);
    part->number = key->words != NULL ? part->number : 1;
    if (part->state != VALUE_GIVEN || entry.key == NULL) {
        return part->state == VALUE_GIVEN &&
               (!amounts || is_one_name(context.diagnostics, key, *part));
    }
    form = (struct key){.kind = VALUE_INTEGER,
                        .name = part->text,
                        .example = "1",
                        .min = key->min,
                        .max = key->max};
    struct value more =
        value_read(context, amounts ? &form : &world_keys[KEY_SYMBOL], entry.value, NULL);
    part->number = more.number;
    part->symbol = more.text;
    return more.state == VALUE_GIVEN;
}

/* How many different words, or else lands, a list can name. */
static int count_words(const struct key *key)
{
    int count = 0;
    while (count < WORLD_MAX_LANDS && (key->words == NULL || key->words[count] != NULL)) {
        count++;
    }
    return count;
}

static bool is_new(struct diagnostics *diagnostics, const struct value *parts, size_t index,
                   bool has_amounts)
{
    for (size_t i = 0; i < index; i++) {
        if (strcmp(parts[i].text, parts[index].text) == 0) {
            report_error(diagnostics, parts[index].location, "'%s' is repeated", parts[i].text);
            report_help(diagnostics, "name it once%s",
                        has_amounts ? "; an item's amount goes after a colon" : "");
            return false;
        }
    }
    return true;
}

static bool check_shape(struct diagnostics *diagnostics, const struct key *key,
                        const struct node *node, size_t count)
{
    if (key->kind == VALUE_AMOUNTS && count > LAND_MAX_ITEMS) {
        report_error(diagnostics, node->location, "too many items: the limit is %d",
                     LAND_MAX_ITEMS);
        report_help(diagnostics, "drop some");
        return false;
    }
    if (key->kind != VALUE_AMOUNTS &&
        (count == 0 || count > WORLD_MAX_LANDS ||
         (node->kind == NODE_MAPPING) != (key->kind == VALUE_SYMBOLS))) {
        report_error(diagnostics, node->location, "'%s' takes 1 to %d %s%s", key->name,
                     count_words(key), key->words != NULL ? "words" : "lands",
                     key->kind == VALUE_SYMBOLS ? ", each with a symbol" : "");
        value_show_example(diagnostics, key);
        return false;
    }
    return true;
}

struct value value_read_list(struct parse_context context, const struct key *key,
                             const struct node *node)
{
    bool single = node->kind == NODE_SCALAR;
    size_t count = single ? 1 : node->count;
    bool good = node->kind != NODE_BROKEN && check_shape(context.diagnostics, key, node, count);
    struct value *parts = arena_allocate(context.arena, good ? count : 0, sizeof *parts);
    for (size_t i = 0; good && i < count; i++) {
        struct node_entry entry = single ? (struct node_entry){.value = node} : node->entries[i];
        good = read_part(context, key, entry, &parts[i]) &&
               is_new(context.diagnostics, parts, i, key->kind == VALUE_AMOUNTS);
    }
    return (struct value){good ? VALUE_GIVEN : VALUE_BROKEN, .location = node->location,
                          .number = good ? (int64_t)count : 0, .parts = parts};
}

bool value_check_level(struct diagnostics *diagnostics, const struct node *level, const char *noun,
                       size_t number)
{
    size_t errors = diagnostics->errors;
    if (node_is_null(level) && strcmp(noun, "level") == 0) {
        report_error(diagnostics, level->location, "level %zu is left out", number);
        report_help(diagnostics, "choose another");
    } else if (level->kind != NODE_MAPPING && level->kind != NODE_BROKEN) {
        report_error(diagnostics, level->location, "%s %zu must hold keys, as a world does", noun,
                     number);
        report_help(diagnostics, "give it at least one, such as 'name: Thin Ice'");
    }
    for (size_t i = 0; level->kind == NODE_MAPPING && i < level->count; i++) {
        const struct node *key = level->entries[i].key;
        enum key_id id = world_keys_find(KEY_TOP, key->text);
        if (!world_keys_suits_level(id)) {
            report_error(diagnostics, key->location, "%s %zu cannot have '%s' of its own", noun,
                         number, world_keys[id].name);
            report_help(diagnostics, "move it to the top level, not indented");
        }
    }
    return diagnostics->errors == errors;
}

struct value value_read_levels(struct diagnostics *diagnostics, const struct key *key,
                               const struct node *node)
{
    size_t errors = diagnostics->errors;
    bool is_week = key == &world_keys[KEY_WEEK];
    const char *noun = is_week ? "day" : "level";
    if (node->kind != NODE_LIST && node->kind != NODE_BROKEN) {
        report_error(diagnostics, node->location, "'%s' holds a list", key->name);
        report_help(diagnostics, "begin each %s with '- ', on a line of its own", noun);
    } else if (is_week && node->kind == NODE_LIST && node->count != KEY_WEEKDAYS) {
        report_error(diagnostics, node->location, "a week has %d days, and this has %zu",
                     KEY_WEEKDAYS, node->count);
        report_help(diagnostics, "list them from Monday, with {} for a day that changes nothing");
    } else if (node->count > KEY_MAX_LEVELS) {
        report_error(diagnostics, node->entries[KEY_MAX_LEVELS].value->location,
                     "too many levels: the limit is %d", KEY_MAX_LEVELS);
        report_help(diagnostics, "move the rest to a world that extends this one");
    }
    for (size_t i = 0; is_week && node->kind == NODE_LIST && i < node->count; i++) {
        value_check_level(diagnostics, node->entries[i].value, noun, i + 1);
    }
    bool good = diagnostics->errors == errors && node->kind == NODE_LIST;
    return (struct value){good ? VALUE_GIVEN : VALUE_BROKEN, .location = node->location,
                          .node = node, .number = (int64_t)node->count};
}
