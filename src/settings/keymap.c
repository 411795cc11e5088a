/* The keys of the full-screen view. */
#include "settings/keymap.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "source/spelling.h"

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

struct keymap keymap_default(void)
{
    struct keymap keymap = {0};
    for (int key = 0; key < KEYMAP_SIZE; key++) {
        keymap.commands[key] = COMMAND_UNKNOWN;
    }
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        if (command_forms[command].key != 0) {
            keymap.commands[(unsigned char)command_forms[command].key] = command;
        }
        if (command_is_step(command)) {
            keymap.commands[KEYMAP_ARROWS + command] = command;
        }
    }
    return keymap;
}

/* The key that a name in lower case stands for. Returns -1 after reporting an error. */
static int parse_key(const char *name, struct location location, struct diagnostics *diagnostics)
{
    if (name[0] > ' ' && name[0] <= '~' && name[1] == '\0') {
        return name[0];
    }
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (spelling_is(name, named_keys[i].name)) {
            return named_keys[i].key;
        }
    }
    report_error(diagnostics, location, "unknown key '%s'", utf8_excerpt(name).text);
    report_help(diagnostics, "write ASCII characters or keys' names, with commas between: w, up");
    struct guess guess = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        spelling_offer(&guess, named_keys[i].name);
    }
    spelling_advise(&guess, diagnostics);
    return -1;
}

static void bind_key(struct keymap *keymap, enum command command, const char *name,
                     struct location location, struct diagnostics *diagnostics)
{
    int key = parse_key(name, location, diagnostics);
    if (key >= 0 && keymap->bound_on_line[key] > 0) {
        report_error(diagnostics, location, "the key '%s' is bound twice: line %d gives it to %s",
                     name, keymap->bound_on_line[key], command_forms[keymap->commands[key]].name);
        report_help(diagnostics, "keep one of the two");
    } else if (key >= 0) {
        keymap->commands[key] = command;
        keymap->bound_on_line[key] = location.line;
    }
}

void keymap_bind(struct keymap *keymap, enum command command, const char *list,
                 struct location location, struct diagnostics *diagnostics)
{
    for (int key = 0; key < KEYMAP_SIZE; key++) {
        if (keymap->commands[key] == command) {
            keymap->commands[key] = COMMAND_UNKNOWN;
        }
    }
    struct buffer lowered = {0};
    struct buffer name = {0};
    utf8_add_lowered(&lowered, list);
    char *rest = NULL;
    for (const char *item = strtok_r(lowered.bytes, ",", &rest); item != NULL;
         item = strtok_r(NULL, ",", &rest)) {
        size_t offset = (size_t)(item - lowered.bytes) + strspn(item, " ");
        buffer_truncate(&name, 0);
        utf8_add_trimmed(&name, item);
        bind_key(keymap, command, buffer_text(&name),
                 location_at_offset(location, location.offset + offset), diagnostics);
    }
    if (name.bytes == NULL) {
        bind_key(keymap, command, "", location, diagnostics); /* nothing but commas */
    }
    buffer_free(&lowered);
    buffer_free(&name);
}

void keymap_check(const struct keymap *keymap, const struct source *source,
                  struct diagnostics *diagnostics)
{
    static const enum command needed[] = {COMMAND_NORTH, COMMAND_SOUTH, COMMAND_WEST, COMMAND_EAST,
                                          COMMAND_QUIT};
    const struct keymap defaults = keymap_default();
    for (size_t i = 0; i < COUNT_OF(needed) && diagnostics->errors == 0; i++) {
        bool has_key = false;
        int line = 1;
        for (int key = 0; key < KEYMAP_SIZE; key++) {
            has_key |= keymap->commands[key] == needed[i];
            line = number_max(line,
                              defaults.commands[key] == needed[i] ? keymap->bound_on_line[key] : 1);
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
        if (named_keys[i].key == key && (key <= ' ' || key > '~')) {
            buffer_add(text, named_keys[i].name);
            return;
        }
    }
    buffer_add_char(text, (char)key);
}

void keymap_add_keys(const struct keymap *keymap, enum command command, int most,
                     struct buffer *text)
{
    int added = 0;
    for (int key = 0; key < KEYMAP_SIZE && added < most; key++) {
        if (keymap->commands[key] == command) {
            buffer_add(text, added++ > 0 ? "/" : "");
            add_key_name(text, key);
        }
    }
}
