/* Prints the JSON Schema of a world file, from the loader's own tables. After changing a key:
 *
 *     build/tests/write_schema > data/world.schema.json */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/spelling.h"
#include "lands/motions.h"
#include "lands/types.h"
#include "load/draft/color.h"
#include "load/draft/keys.h"
#include "treasure/world.h"
#include "ui/json/json_line.h"
#include "words/phrases.h"

static json_t *describe_keys(enum key_id parent);

static const char NUMBER_IN_QUOTES[] =
    "^[-+\u2212\u2010-\u2014]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$";

/* Adds a pattern for every spelling of a word that spelling_is() takes. */
static void add_spellings(struct buffer *pattern, const char *word)
{
    buffer_add(pattern, pattern->length > 0 ? "|^" : "^");
    for (const char *at = word; *at != '\0'; at++) {
        if (*at == '_') {
            buffer_add(pattern, "[-_ ]");
        } else if (strcmp(word, "gray") == 0 && *at == 'a') {
            buffer_add(pattern, "[aAeE]");
        } else {
            buffer_add(pattern, strcmp(word, "color") == 0 && *at == 'r' ? "[uU]?" : "");
            buffer_format(pattern, "[%c%c]", *at, toupper((unsigned char)*at));
        }
    }
    buffer_add(pattern, "$");
}

/* An editor offers the `usual` values, and lets other spellings, and the `more` words, pass. */
static json_t *describe_choice(json_t *usual, const char *const *more, const char *own_pattern)
{
    struct buffer pattern = {0};
    buffer_add(&pattern, own_pattern);
    for (size_t i = 0; i < json_array_size(usual); i++) {
        if (json_is_string(json_array_get(usual, i))) {
            add_spellings(&pattern, json_string_value(json_array_get(usual, i)));
        }
    }
    for (; more != NULL && *more != NULL; more++) {
        add_spellings(&pattern, *more);
    }
    json_line_append(usual, json_null());
    json_t *choice = json_pack("{s[{so}{ss ss}]}", "anyOf", "enum", usual, "type", "string",
                               "pattern", buffer_text(&pattern));
    buffer_free(&pattern);
    return choice;
}

static void add_path(struct buffer *path, enum key_id id)
{
    if (id != KEY_TOP) {
        add_path(path, world_keys[id].parent);
        buffer_format(path, "/properties/%s%s", world_keys[id].name,
                      world_keys[id].kind == VALUE_GROUP ? "/additionalProperties" : "");
    }
}

/* Another spelling of a key refers to the usual one. */
static json_t *describe_object(enum key_id id, json_t *properties)
{
    json_t *patterns = json_object();
    for (void *at = json_object_iter(properties); at != NULL;
         at = json_object_iter_next(properties, at)) {
        struct buffer pattern = {0};
        struct buffer path = {0};
        add_spellings(&pattern, json_object_iter_key(at));
        buffer_add(&path, "#");
        add_path(&path, id);
        buffer_format(&path, "/properties/%s", json_object_iter_key(at));
        json_line_set(patterns, buffer_text(&pattern),
                      json_pack("{ss}", "$ref", buffer_text(&path)));
        buffer_free(&pattern);
        buffer_free(&path);
    }
    return json_pack("{s[ss] so so sb}", "type", "object", "null", "properties", properties,
                     "patternProperties", patterns, "additionalProperties", 0);
}

static json_t *describe_text(void)
{
    return json_pack("{s[ssss] si si}", "type", "string", "number", "boolean", "null", "minLength",
                     1, "maxLength", KEY_MAX_TEXT_BYTES);
}

static json_t *describe_phrases(void)
{
    json_t *properties = json_object();
    for (int i = 0; i < PHRASE_COUNT; i++) {
        json_t *phrase = describe_text();
        json_line_set(phrase, "default", json_string(phrase_forms[i].english));
        json_line_set(properties, phrase_forms[i].key, phrase);
    }
    return describe_object(KEY_TEXT, properties);
}

static json_t *describe_number(const struct key *key, const char *type)
{
    json_t *number = json_pack("{s[sss] ss si si}", "type", type, "string", "null", "pattern",
                               NUMBER_IN_QUOTES, "minimum", key->min, "maximum", key->max);
    if (key->kind != VALUE_POSITION && key->fallback >= key->min) {
        json_line_set(number, "default", json_integer(key->fallback));
    }
    return number;
}

static json_t *describe_types(void)
{
    json_t *names = json_array();
    for (const struct land_type *type = registry_builtin; type->name != NULL; type++) {
        json_line_append(names, json_string(type->name));
    }
    return describe_choice(names, NULL, "");
}

static json_t *describe_motions(void)
{
    json_t *names = json_array();
    for (const struct land_motion *motion = registry_motions; motion->name != NULL; motion++) {
        json_line_append(names, json_string(motion->name));
    }
    return describe_choice(names, NULL, "");
}

/* The keys of an object count only if the value is one, and those of a list likewise. */
static json_t *describe_cases(void)
{
    json_t *cases = describe_keys(KEY_WHEN);
    json_line_set(cases, "type", json_pack("[sss]", "object", "array", "null"));
    json_line_set(cases, "items", describe_keys(KEY_WHEN));
    json_line_set(cases, "maxItems", json_integer(LAND_MAX_CASES));
    return cases;
}

static json_t *describe_colors(void)
{
    json_t *names = json_array();
    for (const char *const *name = color_names; *name != NULL; name++) {
        json_line_append(names, json_string(*name));
    }
    return describe_choice(names, (const char *const[]){"bright_black", NULL}, "^#[0-9a-fA-F]{6}$");
}

static json_t *describe_levels(enum key_id id)
{
    json_t *refused = json_array();
    for (enum key_id other = 0; other < KEY_TOTAL; other++) {
        if (!world_keys_suits_level(other)) {
            json_line_append(refused, json_string(world_keys[other].name));
        }
    }
    return json_pack("{s[ss] si si s{s[ss*] s[{ss}] s{s{so}}}}", "type", "array", "null",
                     "minItems", id == KEY_WEEK ? KEY_WEEKDAYS : 0, "maxItems",
                     id == KEY_WEEK ? KEY_WEEKDAYS : KEY_MAX_LEVELS, "items", "type", "object",
                     id == KEY_WEEK ? NULL : "null", "allOf", "$ref", "#", "propertyNames", "not",
                     "enum", refused);
}

static json_t *describe_value(enum key_id id)
{
    const struct key *key = &world_keys[id];
    switch (key->kind) {
    case VALUE_SECTION:
    case VALUE_CONDITIONS:
        return describe_keys(id);
    case VALUE_GROUP:
        return json_pack("{s[ss] so}", "type", "object", "null", "additionalProperties",
                         describe_keys(id));
    case VALUE_PHRASES:
        return describe_phrases();
    case VALUE_INTEGER:
        return describe_number(key, "integer");
    case VALUE_WEIGHT:
        return describe_number(key, "number");
    case VALUE_BOOLEAN:
        return describe_choice(json_pack("[bb]", 1, 0), spelling_booleans, "");
    case VALUE_WINNABLE:
        return describe_choice(json_pack("[bbss]", 1, 0, "fair", "logic"), spelling_booleans, "");
    case VALUE_POSITION:
        return json_pack("{s[ss] so si si}", "type", "array", "null", "items",
                         describe_number(key, "integer"), "minItems", 2, "maxItems", 2);
    case VALUE_LAYOUT:
        return json_pack("{s[ssss] s{s[ss]} si}", "type", "string", "number", "array", "null",
                         "items", "type", "string", "number", "maxItems", WORLD_MAX_SIDE);
    case VALUE_DIRECTION:
        return describe_choice(json_pack("[ssss]", "north", "south", "west", "east"), NULL,
                               "^[nswe]$|^[NSWE]$");
    case VALUE_AMOUNTS:
        return json_pack("{s[ssss] so so si si}", "type", "string", "array", "object", "null",
                         "items", json_pack("{s[ss]}", "type", "string", "object"),
                         "additionalProperties", describe_number(key, "integer"), "maxItems",
                         LAND_MAX_ITEMS, "maxProperties", LAND_MAX_ITEMS);
    case VALUE_LEVELS:
        return describe_levels(id);
    case VALUE_MOTION:
        return describe_motions();
    case VALUE_NAMES:
        return json_pack("{s[ssss] so si si}", "type", "string", "number", "array", "null", "items",
                         describe_text(), "minItems", 1, "maxItems", WORLD_MAX_LANDS);
    case VALUE_SYMBOLS:
        return json_pack("{s[ss] so si}", "type", "object", "null", "additionalProperties",
                         describe_value(KEY_SYMBOL), "minProperties", 1);
    case VALUE_CASES:
        return describe_cases();
    case VALUE_TYPE:
        return describe_types();
    case VALUE_SYMBOL:
        return json_pack("{s[sss] si si ss}", "type", "string", "integer", "null", "minimum", 0,
                         "maximum", 9, "pattern", "^[!->A-~]$");
    case VALUE_COLOR:
        return describe_colors();
    default:
        return describe_text();
    }
}

static json_t *describe_keys(enum key_id parent)
{
    json_t *properties = json_object();
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        if (world_keys_is_under(id, parent)) {
            json_t *value = describe_value(id);
            json_line_set(value, "description", json_string(world_keys[id].meaning));
            json_line_set(properties, world_keys[id].name, value);
        }
    }
    return describe_object(parent, properties);
}

int main(void)
{
    json_t *schema = json_pack("{ss ss}", "$schema", "http://json-schema.org/draft-07/schema#",
                               "title", "A Treasure world");
    int failed = json_object_update_new(schema, describe_keys(KEY_TOP)) != 0 ||
                 json_dumpf(schema, stdout, JSON_INDENT(2)) != 0 || putchar('\n') == EOF;
    json_decref(schema);
    return failed;
}
