/* The table of keys, for the editor to complete and explain. */
#include "web/wasm/page.h"

#include "lands/motions.h"
#include "lands/types.h"
#include "load/draft/keys.h"
#include "load/world/shipped.h"
#include "ui/json/json_line.h"
#include "web/wasm/requests.h"

/* One of the words that a key takes in every world, or NULL for the first index past them. */
static const char *word_of(enum key_id id, int index)
{
    if (world_keys[id].words != NULL) {
        return world_keys[id].words[index];
    }
    switch (world_keys[id].kind) {
    case VALUE_TYPE:
        return registry_builtin[index].name;
    case VALUE_MOTION:
        return registry_motions[index].name;
    case VALUE_COLOR:
        return color_names[index];
    case VALUE_DIRECTION:
        return index < DIRECTION_COUNT ? command_forms[index].name : NULL;
    case VALUE_BOOLEAN:
        return (const char *const[]){"true", "false", NULL}[index];
    default:
        return id == KEY_EXTENDS ? shipped_worlds[index].name : NULL;
    }
}

/* The group whose members a key names, or NULL. */
static const char *group_of(enum key_id id)
{
    switch (world_keys[id].kind) {
    case VALUE_GROUP:
        return world_keys[id].name;
    case VALUE_NAME:
    case VALUE_NAMES:
    case VALUE_SYMBOLS:
        return world_keys[id].words == NULL ? world_keys[KEY_LANDS].name : NULL;
    case VALUE_AMOUNTS:
        return world_keys[KEY_ITEMS].name;
    default:
        return NULL;
    }
}

static json_t *describe_keys(enum key_id parent)
{
    json_t *keys = json_array();
    for (int i = 0; parent == KEY_TEXT && i < PHRASE_COUNT; i++) {
        json_line_append(keys, json_pack("{ss ss ss s[] s[]}", "name", phrase_forms[i].key,
                                         "meaning", "One of the game's own sentences.", "example",
                                         phrase_forms[i].english, "words", "keys"));
    }
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        const struct key *key = &world_keys[id];
        if (!world_keys_is_under(id, parent)) {
            continue;
        }
        json_t *words = json_array();
        for (int i = 0; word_of(id, i) != NULL; i++) {
            json_line_append(words, json_string(word_of(id, i)));
        }
        json_line_append(keys, json_pack("{ss ss ss so so ss*}", "name", key->name, "meaning",
                                         key->meaning, "example", key->example, "words", words,
                                         "keys", describe_keys(id), "names", group_of(id)));
    }
    return keys;
}

json_t *serve_manual(struct page *page)
{
    (void)page;
    return describe_keys(KEY_TOP);
}
