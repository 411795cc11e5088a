/* Prints the JSON Schema of a world file, from the loader's own tables. After changing a key:
 *
 *     build/tests/write_schema > data/world.schema.json */
#include <stdio.h>

#include "lands/registry.h"
#include "treasure/world.h"
#include "ui/json/json_line.h"
#include "world/color.h"
#include "world/keys.h"
#include "world/phrases.h"

static json_t *describe_keys(enum key_id parent);

static json_t *describe_object(json_t *properties)
{
    return json_pack("{s[ss] so sb}", "type", "object", "null", "properties", properties,
                     "additionalProperties", 0);
}

static json_t *describe_text(void)
{
    return json_pack("{s[sss] si si}", "type", "string", "number", "null", "minLength", 1,
                     "maxLength", KEY_MAX_TEXT_BYTES);
}

static json_t *describe_phrases(void)
{
    json_t *properties = json_object();
    for (int i = 0; i < PHRASE_COUNT; i++) {
        json_t *phrase = describe_text();
        json_line_set(phrase, "default", json_string(phrase_forms[i].english));
        json_line_set(properties, phrase_forms[i].key, phrase);
    }
    return describe_object(properties);
}

static json_t *describe_number(const struct key *key, const char *type)
{
    json_t *number =
        json_pack("{s[ss] si si}", "type", type, "null", "minimum", key->min, "maximum", key->max);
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
    json_line_append(names, json_null());
    return json_pack("{so}", "enum", names);
}

static json_t *describe_colors(void)
{
    json_t *names = json_array();
    for (const char *const *name = color_names; *name != NULL; name++) {
        json_line_append(names, json_string(*name));
    }
    json_line_append(names, json_null());
    return json_pack("{s[{so}{ss ss}]}", "anyOf", "enum", names, "type", "string", "pattern",
                     "^#[0-9a-fA-F]{6}$");
}

static json_t *describe_value(enum key_id id)
{
    const struct key *key = &world_keys[id];
    switch (key->kind) {
    case VALUE_SECTION:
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
        return json_pack("{s[ss] sb}", "type", "boolean", "null", "default", key->fallback);
    case VALUE_WINNABLE:
        return json_pack("{s[bbsn] sb}", "enum", 1, 0, "fair", "default", key->fallback);
    case VALUE_POSITION:
        return json_pack("{s[ss] so si si}", "type", "array", "null", "items",
                         describe_number(key, "integer"), "minItems", 2, "maxItems", 2);
    case VALUE_LAYOUT:
        return json_pack("{s[sss] s{ss} si}", "type", "string", "array", "null", "items", "type",
                         "string", "maxItems", WORLD_MAX_SIDE);
    case VALUE_DIRECTION:
        return json_pack("{s[ssssn]}", "enum", "north", "south", "west", "east");
    case VALUE_AMOUNTS:
        return json_pack("{s[ssss] so so si si}", "type", "string", "array", "object", "null",
                         "items", json_pack("{s[ss]}", "type", "string", "object"),
                         "additionalProperties", describe_number(key, "integer"), "maxItems",
                         LAND_MAX_ITEMS, "maxProperties", LAND_MAX_ITEMS);
    case VALUE_LEVELS:
        return json_pack("{s[ss] si s{ss s[{ss}] s{s{s[ss]}}}}", "type", "array", "null",
                         "maxItems", KEY_MAX_LEVELS, "items", "type", "object", "allOf", "$ref",
                         "#", "propertyNames", "not", "enum", world_keys[KEY_EXTENDS].name,
                         key->name);
    case VALUE_TYPE:
        return describe_types();
    case VALUE_SYMBOL:
        return json_pack("{s[sss] ss}", "type", "string", "integer", "null", "pattern",
                         "^[!->A-~]$");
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
        if (world_keys[id].parent == parent) {
            json_t *value = describe_value(id);
            json_line_set(value, "description", json_string(world_keys[id].meaning));
            json_line_set(properties, world_keys[id].name, value);
        }
    }
    return describe_object(properties);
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
