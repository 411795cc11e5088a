/* Writing a loaded world back out as YAML, by the table of keys. */
#include "load/world/writer.h"

#include <string.h>

#include "base/memory.h"
#include "base/numeral.h"
#include "deal/drawn.h"
#include "engine/census.h"
#include "engine/grid.h"
#include "load/draft/draft.h"

struct writing {
    const struct loaded_world *loaded;
    bool changes_only; /* those made on the command line */
    bool rules_only;
    const struct map *level; /* If this map is written as a level, a level's changes count too. */
};

static void add_keys(struct buffer *yaml, struct writing writing, enum key_id parent,
                     const struct value *values, int depth);

static bool is_wanted(struct writing writing, const struct value *value)
{
    return value->state == VALUE_GIVEN && (!writing.changes_only || value_override(value) > 0 ||
                                           (writing.level != NULL && value->in_level));
}

void writer_add_quoted(struct buffer *yaml, const char *text)
{
    buffer_add_char(yaml, '"');
    for (; *text != '\0'; text++) {
        if (strchr("\"\\\n", *text) != NULL) {
            buffer_add_char(yaml, '\\');
        }
        buffer_add_bytes(yaml, *text == '\n' ? "n" : text, 1);
    }
    buffer_add_char(yaml, '"');
}

static void add_indented(struct buffer *yaml, int depth, const char *text)
{
    buffer_format(yaml, "%*s%s", 2 * depth, "", text);
}

void writer_add_map(struct buffer *yaml, const struct loaded_world *loaded, const struct map *map,
                    bool things, int depth)
{
    char row[WORLD_MAX_SIDE + 1] = {0};
    for (struct position at = {0, 0}; at.y < map_height(map); at.y++) {
        for (at.x = 0; at.x < map_width(map); at.x++) {
            const struct land *land = things ? map_thing_at(map, at) : map_land_at(map, at);
            row[at.x] = loaded_world_symbol(loaded, NULL, land);
        }
        add_indented(yaml, depth, "- ");
        writer_add_quoted(yaml, row);
        buffer_add_char(yaml, '\n');
    }
}

static void add_members(struct buffer *yaml, struct writing writing, enum key_id group, int depth)
{
    const struct loaded_world *loaded = writing.loaded;
    const struct draft *draft = loaded->draft;
    for (int i = 0; i < (group == KEY_LANDS ? draft->land_count : draft->item_count); i++) {
        if (writing.rules_only && group == KEY_LANDS && !loaded->appears[i]) {
            continue;
        }
        struct named_draft member = *(group == KEY_LANDS ? draft->lands : draft->items)[i];
        struct value *implied = &member.values[group == KEY_LANDS ? KEY_TYPE : KEY_ITEM_START];
        implied->state = VALUE_GIVEN;
        if (group == KEY_LANDS) {
            implied->text = loaded->lands[i].type->name;
        } else {
            implied->number = loaded->items[i].start;
        }
        size_t before_name = yaml->length;
        add_indented(yaml, depth, "");
        writer_add_quoted(yaml, member.name);
        buffer_add(yaml, ":\n");
        size_t before_keys = yaml->length;
        add_keys(yaml, writing, group, member.values, depth + 1);
        buffer_truncate(yaml, yaml->length > before_keys ? yaml->length : before_name);
    }
}

/* Only the world's own phrases are written. The English ones belong to the program. */
static void add_phrases(struct buffer *yaml, struct writing writing, int depth)
{
    for (int i = 0; i < PHRASE_COUNT; i++) {
        if (is_wanted(writing, &writing.loaded->draft->phrases[i])) {
            add_indented(yaml, depth, phrase_forms[i].key);
            buffer_add(yaml, ": ");
            writer_add_quoted(yaml, writing.loaded->phrases[i]);
            buffer_add_char(yaml, '\n');
        }
    }
}

static void add_scalar(struct buffer *yaml, enum value_kind kind, const struct value *value);

static void add_case(struct buffer *yaml, const struct value *part)
{
    const char *before = "{";
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        if (part->parts[id].state == VALUE_GIVEN) {
            buffer_format(yaml, "%s%s: ", before, world_keys[id].name);
            add_scalar(yaml, world_keys[id].kind, &part->parts[id]);
            before = ", ";
        }
    }
    buffer_add_char(yaml, '}');
}

static void add_list(struct buffer *yaml, enum value_kind kind, const struct value *list)
{
    bool keyed = kind == VALUE_AMOUNTS || kind == VALUE_SYMBOLS;
    buffer_add(yaml, keyed ? "{" : "[");
    for (int i = 0; i < list->number; i++) {
        const struct value *part = &list->parts[i];
        buffer_add(yaml, i > 0 ? ", " : "");
        if (kind == VALUE_CASES) {
            add_case(yaml, part);
        } else {
            writer_add_quoted(yaml, part->text);
        }
        if (keyed) {
            buffer_add(yaml, ": ");
            add_scalar(yaml, kind == VALUE_AMOUNTS ? VALUE_INTEGER : VALUE_SYMBOL,
                       &(struct value){.number = part->number, .text = part->symbol});
        }
    }
    buffer_add(yaml, keyed ? "}" : "]");
}

/* Adds a value that stays on its key's line. */
static void add_scalar(struct buffer *yaml, enum value_kind kind, const struct value *value)
{
    if (kind == VALUE_INTEGER) {
        buffer_add(yaml, numeral(value->number).text);
    } else if (kind == VALUE_WEIGHT) {
        buffer_add(yaml, numeral_of_millionths(value->number).text);
    } else if (kind == VALUE_BOOLEAN || kind == VALUE_WINNABLE) {
        buffer_add(yaml, world_keys[KEY_WINNABLE].words[value->number]);
    } else if (kind == VALUE_POSITION) {
        buffer_format(yaml, "[%d, %d]", value->position.x, value->position.y);
    } else if (value->parts != NULL && kind == VALUE_CONDITIONS) {
        add_case(yaml, value);
    } else if (value->parts != NULL) {
        add_list(yaml, kind, value);
    } else {
        writer_add_quoted(yaml, value->text);
    }
}

/* Adds what follows a key's colon, which is nothing if the key has no value. */
static void add_value(struct buffer *yaml, struct writing writing, enum key_id id,
                      const struct value *values, int depth)
{
    enum value_kind kind = world_keys[id].kind;
    bool uninherited = id == KEY_EXTENDS || id == KEY_NAME || id == KEY_OUTRO;
    bool given = uninherited ? values[id].state == VALUE_GIVEN : is_wanted(writing, &values[id]);
    if (writing.rules_only && (!world_keys_is_rule(id) || kind == VALUE_LAYOUT)) {
        return;
    }
    if (kind == VALUE_SECTION) {
        add_keys(yaml, writing, id, values, depth + 1);
    } else if (kind == VALUE_GROUP) {
        add_members(yaml, writing, id, depth + 1);
    } else if (kind == VALUE_PHRASES) {
        add_phrases(yaml, writing, depth + 1);
    } else if (given && kind == VALUE_LAYOUT) {
        struct map *map =
            writing.level != NULL ? map_copy(writing.level) : drawn_layout(&writing.loaded->world);
        writer_add_map(yaml, writing.loaded, map, id == KEY_THINGS, depth + 1);
        map_destroy(map);
    } else if (given && kind == VALUE_TEXT && writing.rules_only) {
        buffer_add_char(yaml, '\n'); /* That there is such a text is a rule, but not its words. */
    } else if (given) {
        yaml->bytes[yaml->length - 1] = ' ';
        add_scalar(yaml, kind, &values[id]);
        buffer_add_char(yaml, '\n');
    }
}

static void add_keys(struct buffer *yaml, struct writing writing, enum key_id parent,
                     const struct value *values, int depth)
{
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        if (world_keys[id].parent != parent) {
            continue;
        }
        size_t before_key = yaml->length;
        add_indented(yaml, depth, world_keys[id].name);
        buffer_add(yaml, ":\n");
        size_t before_value = yaml->length;
        add_value(yaml, writing, id, values, depth);
        if (yaml->length == before_value) {
            buffer_truncate(yaml, before_key);
        }
    }
}

static void add_world(struct buffer *yaml, struct writing writing, int depth)
{
    const struct loaded_world *loaded = writing.loaded;
    const struct world *world = &loaded->world;
    struct value values[KEY_TOTAL];
    memcpy(values, loaded->draft->values, sizeof values);
    values[KEY_EXTENDS] = values[KEY_ID] = values[KEY_LEVELS] = values[KEY_WEEK] =
        (struct value){0};
    values[KEY_WIDTH] = (struct value){VALUE_GIVEN, .number = world->width};
    values[KEY_HEIGHT] = (struct value){VALUE_GIVEN, .number = world->height};
    values[KEY_START_ENERGY] = (struct value){VALUE_GIVEN, .number = world->energy};
    values[KEY_START] = (struct value){VALUE_GIVEN, .position = world->start};
    values[KEY_THINGS].state = world->things != NULL ? VALUE_GIVEN : VALUE_ABSENT;
    if (world->layout != NULL &&
        (values[KEY_SHORTEST].state == VALUE_GIVEN || values[KEY_TWISTS].state == VALUE_GIVEN)) {
        /* Beside a layout, these only lift the fog. */
        values[KEY_SHORTEST] = values[KEY_TWISTS] = (struct value){0};
        values[KEY_FOG] = (struct value){VALUE_GIVEN, .number = false};
    }
    if (world->start_land != NULL) {
        values[KEY_START_LAND] = (struct value){VALUE_GIVEN, .text = world->start_land->name};
    }
    add_keys(yaml, writing, KEY_TOP, values, depth);
}

void writer_add(struct buffer *yaml, const struct loaded_world *loaded, int depth)
{
    add_world(yaml, (struct writing){.loaded = loaded}, depth);
}

void writer_add_rules(struct buffer *yaml, const struct loaded_world *loaded)
{
    add_world(yaml, (struct writing){loaded, .rules_only = true}, 0);
}

void writer_add_level(struct buffer *yaml, const struct loaded_world *loaded, const struct map *map,
                      const char *name)
{
    static const enum key_id dropped[] = {KEY_EXTENDS, KEY_ID,    KEY_OUTRO,  KEY_LEVELS,
                                          KEY_WEEK,    KEY_WIDTH, KEY_HEIGHT, KEY_SHORTEST,
                                          KEY_TWISTS,  KEY_THINGS};
    const struct value given = {VALUE_GIVEN, .in_level = true};
    struct value values[KEY_TOTAL];
    memcpy(values, loaded->draft->values, sizeof values);
    for (size_t i = 0; i < COUNT_OF(dropped); i++) {
        values[dropped[i]] = (struct value){0};
    }
    values[KEY_NAME] = values[KEY_LAYOUT] = values[KEY_START] = given;
    values[KEY_NAME].text = name;
    values[KEY_START].position = loaded->world.start;
    if (census_of_map(map).things != 0) {
        values[KEY_THINGS] = given;
    }
    if (census_deals_puzzles(&loaded->world)) {
        values[KEY_FOG] = given; /* Its number is 0, which is false. */
    }
    size_t start = yaml->length;
    add_keys(yaml, (struct writing){loaded, .changes_only = true, .level = map}, KEY_TOP, values,
             2);
    yaml->bytes[start + 2] = '-';
}

void writer_add_changes(struct buffer *yaml, const struct loaded_world *loaded)
{
    struct value values[KEY_TOTAL];
    memcpy(values, loaded->draft->values, sizeof values);
    values[KEY_EXTENDS] = (struct value){VALUE_GIVEN, .text = loaded->origin};
    if (loaded->world.things != NULL && value_override(&values[KEY_LAYOUT]) > 0) {
        values[KEY_THINGS] = values[KEY_LAYOUT]; /* The layout is written as bare ground. */
    }
    add_keys(yaml, (struct writing){loaded, .changes_only = true}, KEY_TOP, values, 0);
}
