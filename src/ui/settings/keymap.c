/* Binding the keys of the full-screen view to commands. */
#include "ui/settings/keymap.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"
#include "base/utf8.h"

/* The keys that type nothing, or whose character means something in a settings file. */
static const struct {
    const char *name;
    int key;
} named_keys[] = {
    {"up", KEYMAP_UP},
    {"down", KEYMAP_DOWN},
    {"left", KEYMAP_LEFT},
    {"right", KEYMAP_RIGHT},
    {"home", KEYMAP_HOME},
    {"end", KEYMAP_END},
    {"page_up", KEYMAP_PAGE_UP},
    {"page_down", KEYMAP_PAGE_DOWN},
    {"backspace", KEYMAP_BACKSPACE},
    {"space", ' '},
    {"enter", '\n'},
    {"tab", '\t'},
    {"comma", ','},
    {"semicolon", ';'},
    {"hash", '#'},
};

static void add_default(struct keymap *keymap, int key, enum command command)
{
    keymap->bindings[keymap->count++] = (struct binding){key, command, command, 0};
}

struct keymap keymap_default(void)
{
    static const char number_pad[DIRECTION_COUNT] = {[DIRECTION_NORTH] = '8',
                                                     [DIRECTION_SOUTH] = '2',
                                                     [DIRECTION_WEST] = '4',
                                                     [DIRECTION_EAST] = '6'};
    struct keymap keymap = {0};
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        if (command_forms[command].key != 0) {
            add_default(&keymap, command_forms[command].key, command);
        }
        if (command_is_step(command)) {
            add_default(&keymap, KEYMAP_ARROWS + (int)command, command);
            add_default(&keymap, number_pad[command], command);
        }
    }
    return keymap;
}

enum command keymap_command(const struct keymap *keymap, int key)
{
    for (int i = keymap->count - 1; i >= 0; i--) {
        if (keymap->bindings[i].key == key) {
            return keymap->bindings[i].command;
        }
    }
    return COMMAND_UNKNOWN;
}

/* The key that a name in lower case stands for. Returns -1 after reporting an error. */
static int parse_key(const char *name, struct location location, struct diagnostics *diagnostics)
{
    const char *rest = name;
    int32_t character = *name != '\0' ? utf8_next(&rest) : 0;
    if (!utf8_is_control(character) && *rest == '\0') {
        return utf8_lower(character);
    }
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (spelling_is(name, named_keys[i].name)) {
            return named_keys[i].key;
        }
    }
    report_error(diagnostics, location, "unknown key '%s'", utf8_excerpt(name).text);
    report_help(diagnostics, "write single characters or keys' names, with commas between: w, up");
    struct guess guess = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        spelling_offer(&guess, named_keys[i].name);
    }
    report_guess(&guess, diagnostics);
    return -1;
}

/* The new binding goes last, so that a command's keys are listed as they were written. */
static void bind_key(struct keymap *keymap, enum command command, const char *name,
                     struct location location, struct diagnostics *diagnostics)
{
    int key = parse_key(name, location, diagnostics);
    for (struct binding *old = keymap->bindings; old < keymap->bindings + keymap->count; old++) {
        if (old->key == key && old->line > 0 && old->command != COMMAND_UNKNOWN) {
            report_error(diagnostics, location,
                         "the key '%s' is bound twice: line %d gives it to %s", name, old->line,
                         command_forms[old->command].name);
            report_help(diagnostics, "keep one of the two");
            return;
        }
        if (old->key == key) {
            *old = (struct binding){key, COMMAND_UNKNOWN, old->usual, location.line};
        }
    }
    if (keymap->count == KEYMAP_SIZE) {
        report_error(diagnostics, location, "too many keys are bound");
        report_help(diagnostics, "keep to about 200");
    } else if (key >= 0) {
        keymap->bindings[keymap->count++] =
            (struct binding){key, command, COMMAND_UNKNOWN, location.line};
    }
}

void keymap_bind(struct keymap *keymap, enum command command, const char *list,
                 struct location location, struct diagnostics *diagnostics)
{
    for (int i = 0; i < keymap->count; i++) {
        if (keymap->bindings[i].command == command) {
            keymap->bindings[i].command = COMMAND_UNKNOWN;
        }
    }
    struct arena arena = {0};
    char *lowered = utf8_lowered(&arena, list);
    char *rest = NULL;
    const char *item = strtok_r(lowered, ",", &rest);
    if (item == NULL) { /* The list has nothing but commas. */
        bind_key(keymap, command, "", location, diagnostics);
    }
    for (; item != NULL; item = strtok_r(NULL, ",", &rest)) {
        size_t offset = (size_t)(item - lowered) + strspn(item, " ");
        bind_key(keymap, command, utf8_trimmed(&arena, item),
                 location_at_offset(location, location.offset + offset), diagnostics);
    }
    arena_free(&arena);
}

void keymap_check(const struct keymap *keymap, const struct source *source,
                  struct diagnostics *diagnostics)
{
    static const enum command needed[] = {COMMAND_NORTH, COMMAND_SOUTH, COMMAND_WEST, COMMAND_EAST,
                                          COMMAND_QUIT};
    for (size_t i = 0; i < COUNT_OF(needed) && diagnostics->errors == 0; i++) {
        bool has_key = false;
        int line = 1;
        for (const struct binding *key = keymap->bindings; key < keymap->bindings + keymap->count;
             key++) {
            has_key |= key->command == needed[i];
            line = number_max(line, key->usual == needed[i] ? key->line : 1);
        }
        if (!has_key) {
            report_warning(diagnostics, location_at_line(location_of_start(source), line, 1),
                           "this leaves %s with no key", command_forms[needed[i]].name);
            report_help(diagnostics, "add a line such as '%s = x'", command_forms[needed[i]].name);
        }
    }
}

static void add_key_name(struct buffer *text, int key)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key && (key <= ' ' || key >= KEYMAP_ARROWS)) {
            buffer_add(text, named_keys[i].name);
            return;
        }
    }
    utf8_add(text, key);
}

const char *keymap_keys(struct arena *arena, const struct keymap *keymap, enum command command,
                        int most)
{
    struct buffer text = {0};
    for (int i = 0; i < keymap->count && most > 0; i++) {
        if (keymap->bindings[i].command == command) {
            buffer_separate(&text, "/");
            add_key_name(&text, keymap->bindings[i].key);
            most--;
        }
    }
    return arena_keep(arena, &text);
}
