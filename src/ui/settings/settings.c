/* The user's settings. inih parses the lines; next_line() first rids them of what it misreads. */
#include "ui/settings/settings.h"

#include <ini.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "load/source/decode.h"

const char *const front_end_names[] = {"auto", "text", "screen", "json", NULL};
const char *const when_names[] = {"auto", "always", "never", NULL};
const char *const map_names[] = {"auto", "yes", "no", NULL};

enum section { SECTION_GAME, SECTION_DISPLAY, SECTION_KEYS, SECTION_COUNT };
enum setting { SETTING_WORLD, SETTING_UI, SETTING_COLOR, SETTING_MAP, SETTING_ICONS };

static const char *const section_names[] = {"game", "display", "keys", NULL};
static const char *const game_keys[] = {"world", "ui", NULL};
static const char *const display_keys[] = {"color", "map", "icons", NULL};

struct reader {
    struct settings *settings;
    struct parse_context context;
    struct location next;   /* the start of the next line */
    struct location line;   /* the first character of the line that inih has */
    struct location header; /* of the section */
    const char *whole;      /* the line as inih got it, before it cut a quoted value at a ; */
    const char *const *keys[SECTION_COUNT];
    enum command commands[COMMAND_COUNT]; /* that each of the last section's keys names */
    int first_lines[SECTION_COUNT][COMMAND_COUNT];
};

struct settings settings_default(void)
{
    return (struct settings){.keymap = keymap_default()};
}

static bool is_quote(char character)
{
    return character == '"' || character == '\'';
}

/* The length of a line less its comment, which begins at a ';' or '#' that begins a word. A value
 * in quotes holds no comment. */
static size_t length_without_comment(const char *line, size_t length)
{
    size_t value = strcspn(line, "=:;#\n");
    value += strspn(line + value, "=: \t");
    const char *closing = value < length && is_quote(line[value])
                              ? memchr(line + value + 1, line[value], length - value - 1)
                              : NULL;
    for (size_t i = closing != NULL ? (size_t)(closing - line) : 0; i < length; i++) {
        if ((line[i] == ';' || line[i] == '#') &&
            (i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t')) {
            return i;
        }
    }
    return length;
}

static bool check_line(struct reader *reader, const char *line, size_t length, size_t limit)
{
    struct diagnostics *diagnostics = reader->context.diagnostics;
    if (length > limit) {
        report_error(diagnostics, reader->line, "this line is too long: the limit is %zu bytes",
                     limit);
        report_help(diagnostics, "shorten it");
    } else if (line[0] == '[' && strcspn(line, "]") + 1 != length) {
        report_error(diagnostics, reader->line, "a section's name stands alone between [ and ]");
        report_help(diagnostics, "write it like this: [display]");
    } else if (line[0] != '[' && length > 0 && strpbrk(line, "=:") == NULL) {
        report_error(diagnostics, reader->line, "this line has no '='");
        report_help(diagnostics, "write 'key = value', or begin a comment with ';'");
    } else {
        return true;
    }
    return false;
}

/* Stands in for fgets(). Left alone, inih would read the tail of a long line as a new one, take an
 * indented line for more of the value above, and tell of only the first bad line. */
static char *next_line(char *line, int size, void *context)
{
    struct reader *reader = context;
    if (reader->next.offset >= reader->next.source->length) {
        return NULL;
    }
    const char *text = location_text(reader->next);
    reader->line = location_at_offset(reader->next, reader->next.offset + strspn(text, " \t"));
    reader->next.offset += strcspn(text, "\n") + 1;
    reader->next.line++;

    struct arena *arena = reader->context.arena;
    size_t length = length_without_comment(text, strcspn(text, "\n"));
    reader->whole = utf8_trimmed(arena, arena_copy(arena, text, length));
    bool good = check_line(reader, reader->whole, strlen(reader->whole), (size_t)size - 2);
    snprintf(line, (size_t)size, "%s\n", good ? reader->whole : "");
    if (line[0] == '[') {
        reader->header = reader->line;
    }
    return line;
}

static int choose(struct diagnostics *diagnostics, struct location location, const char *value,
                  const char *const *names)
{
    int choice = spelling_find(value, names);
    if (choice < 0) {
        report_error(diagnostics, location, "unknown value '%s'", utf8_excerpt(value).text);
        report_guess_among(value, names, diagnostics);
    }
    return choice < 0 ? 0 : choice;
}

/* Yes and always mean the same wherever either makes sense, and so do no and never. */
static enum when choose_when(struct diagnostics *diagnostics, struct location location,
                             const char *value, const char *const *names)
{
    int boolean = spelling_boolean(value);
    if (boolean >= 0) {
        return boolean > 0 ? WHEN_ALWAYS : WHEN_NEVER;
    }
    int when = spelling_find(value, when_names);
    return (enum when)(when >= 0 ? when : choose(diagnostics, location, value, names));
}

static void set(struct reader *reader, enum setting setting, const char *value,
                struct location location)
{
    struct settings *settings = reader->settings;
    struct diagnostics *diagnostics = reader->context.diagnostics;
    int boolean = spelling_boolean(value);
    switch (setting) {
    case SETTING_WORLD:
        settings->world = value;
        settings->world_location = location;
        break;
    case SETTING_UI:
        settings->front_end = (enum front_end)choose(diagnostics, location, value, front_end_names);
        break;
    case SETTING_COLOR:
        settings->color = choose_when(diagnostics, location, value, when_names);
        break;
    case SETTING_MAP:
        settings->map = choose_when(diagnostics, location, value, map_names);
        break;
    case SETTING_ICONS:
        settings->icons =
            (boolean >= 0 ? boolean : choose(diagnostics, location, value, map_names + 1)) > 0;
        break;
    }
}

/* A copy of a name or value, without white space or quotes around it. */
static const char *tidied(struct arena *arena, const char *text)
{
    text = utf8_trimmed(arena, text);
    size_t length = strlen(text);
    size_t quote = length >= 2 && is_quote(text[0]) && text[length - 1] == text[0];
    return arena_copy(arena, text + quote, length - 2 * quote);
}

static int find_section(struct reader *reader, const char *name)
{
    struct diagnostics *diagnostics = reader->context.diagnostics;
    int section = spelling_find(name, section_names);
    if (section < 0 && reader->header.source == NULL) {
        report_error(diagnostics, reader->line, "this key is in no section");
        report_help(diagnostics, "put [game], [display] or [keys] on a line above it");
    } else if (section < 0) {
        report_error(diagnostics, reader->header, "unknown section '%s'", name);
        report_guess_among(name, section_names, diagnostics);
    }
    return section;
}

static int find_key(struct reader *reader, int section, const char *name)
{
    struct diagnostics *diagnostics = reader->context.diagnostics;
    int key = spelling_find(name, reader->keys[section]);
    if (key < 0) {
        report_error(diagnostics, reader->line, "unknown key '%s'", utf8_excerpt(name).text);
        for (size_t other = 0; other < SECTION_COUNT; other++) {
            if (spelling_find(name, reader->keys[other]) >= 0) {
                report_help(diagnostics, "it belongs under [%s]", section_names[other]);
                return -1;
            }
        }
        report_guess_among(name, reader->keys[section], diagnostics);
        return -1;
    }
    int *first_line = &reader->first_lines[section][key];
    if (*first_line > 0) {
        report_error(diagnostics, reader->line, "'%s' is repeated: it is already on line %d", name,
                     *first_line);
        report_help(diagnostics, "keep one of the two");
        return -1;
    }
    *first_line = reader->line.line;
    return key;
}

/* Always tells inih that all is well, since the diagnostics hold the mistakes. */
static int take_pair(void *context, const char *section_name, const char *name, const char *written)
{
    struct reader *reader = context;
    struct arena *arena = reader->context.arena;
    struct diagnostics *diagnostics = reader->context.diagnostics;
    int section = find_section(reader, tidied(arena, section_name));
    int key = section < 0 ? -1 : find_key(reader, section, tidied(arena, name));
    if (key < 0) {
        return 1;
    }
    const char *line = location_text(reader->line);
    size_t at = strcspn(line, "=:") + 1;
    struct location location =
        location_at_offset(reader->line, reader->line.offset + at + strspn(line + at, " \t"));
    const char *whole = strpbrk(reader->whole, "=:");
    const char *value = tidied(arena, is_quote(written[0]) && whole != NULL ? whole + 1 : written);
    if (value[0] == '\0') {
        report_error(diagnostics, location, "'%s' has no value", name);
        report_help(diagnostics, "write one, or remove the line; ';' and '#' begin comments");
    } else if (section == SECTION_KEYS) {
        keymap_bind(&reader->settings->keymap, reader->commands[key], value, location, diagnostics);
    } else {
        set(reader, (enum setting)((section == SECTION_GAME ? SETTING_WORLD : SETTING_COLOR) + key),
            value, location);
    }
    return 1;
}

void settings_read(struct settings *settings, struct parse_context context,
                   const struct source *source)
{
    const char *names[COMMAND_COUNT + 1] = {NULL};
    struct reader reader = {settings, context, location_of_start(source),
                            .keys = {game_keys, display_keys, names}};
    for (enum command command = 0, count = 0; command < COMMAND_COUNT; command++) {
        if (command_forms[command].key != 0) {
            reader.commands[count] = command;
            names[count++] = command_forms[command].name;
        }
    }
    int bad_line = ini_parse_stream(next_line, &reader, take_pair, &reader);
    if (bad_line < 0) {
        memory_exhausted();
    }
    if (bad_line > 0) {
        report_error(context.diagnostics, location_at_line(location_of_start(source), bad_line, 1),
                     "this line cannot be read");
        report_help(context.diagnostics, "write '[section]' or 'key = value'");
    }
    keymap_check(&settings->keymap, source, context.diagnostics);
}

void settings_load(struct settings *settings, struct parse_context context, const char *path)
{
    if (path == NULL) {
        path = path_in_user_folder(context.arena, "XDG_CONFIG_HOME", ".config", "config.ini");
        path = path != NULL && path_exists(path) ? path : NULL;
    }
    struct buffer bytes = {0};
    bool read = path != NULL && source_read_path(context.diagnostics, path, &bytes);
    const struct source *source =
        read ? source_decode(context, path, buffer_text(&bytes), bytes.length) : NULL;
    buffer_free(&bytes);
    if (source != NULL) {
        settings_read(settings, context, source);
    }
}
