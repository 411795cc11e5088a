/* Turning a Sokoban file into a world. */
#include "load/sokoban/sokoban.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "load/draft/keys.h"
#include "load/sokoban/layout.h"
#include "load/sokoban/notes.h"
#include "load/world/writer.h"

enum { NAME_COLUMNS = 60, CREDIT_COLUMNS = 300 };

static bool is_named(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending != NULL && (strcasecmp(ending, ".xsb") == 0 || strcasecmp(ending, ".sok") == 0);
}

static bool is_xml(const struct source *source)
{
    return source->text[strspn(source->text, " \t\n")] == '<' &&
           strstr(source->text, "<SokobanLevels") != NULL;
}

/* Any world that has rows in it has one of these keys at the start of a line, or of an entry in
 * braces. */
static bool has_key_of_world(const char *text)
{
    static const enum key_id telling[] = {KEY_EXTENDS, KEY_LANDS, KEY_LAYOUT};
    for (; *text != '\0'; text += strcspn(text, "\n{,")) {
        text += strspn(text, "\n \t{,\"'");
        for (size_t i = 0; i < COUNT_OF(telling); i++) {
            size_t length = strlen(world_keys[telling[i]].name);
            if (strncasecmp(text, world_keys[telling[i]].name, length) == 0 &&
                text[length + strspn(&text[length], "\"' ")] == ':') {
                return true;
            }
        }
    }
    return false;
}

bool sokoban_is_file(const struct source *source)
{
    if (is_named(source->name) || is_xml(source)) {
        return true;
    }
    if (has_key_of_world(source->text)) {
        return false;
    }
    struct arena arena = {0};
    struct lines rest = lines_of(&arena, source);
    bool found = false;
    while (!found && rest.first < rest.end) {
        struct lines board = lines_first_board(rest);
        found = lines_hold(board, "@+pP");
        rest.first = board.end;
    }
    arena_free(&arena);
    return found;
}

/* Adds a key with a text, if there is one. `key` is what comes first on the line, and `lead` first
 * in the text. */
static void add_text(struct buffer *yaml, const char *key, const char *lead, const char *text,
                     int columns)
{
    struct arena arena = {0};
    if (text != NULL && *text != '\0') {
        text = arena_format(&arena, "%s%s", lead, text);
        text = utf8_text_width(text) > columns ? utf8_fitted(&arena, text, columns) : text;
        buffer_add(yaml, key);
        writer_add_quoted(yaml, utf8_trimmed(&arena, text));
        buffer_add_char(yaml, '\n');
    }
    arena_free(&arena);
}

/* An empty room gets a warning, but no number. */
static bool find_boards(struct diagnostics *diagnostics, const struct source *source,
                        struct lines file, struct sokoban_pack *pack)
{
    size_t capacity = 0;
    for (struct lines board = lines_first_board(file); board.first < file.end;
         board = lines_first_board((struct lines){board.end, file.end})) {
        if (!lines_hold(board, "@+$*.pPbB")) {
            report_warning(diagnostics, board.first->location,
                           "this looks like a board, but is empty, so it is taken for a note");
        } else if (pack->count == KEY_MAX_LEVELS) {
            report_error(diagnostics, board.first->location, "too many levels: the limit is %d",
                         KEY_MAX_LEVELS);
            report_help(diagnostics, "move the rest to another file");
            return false;
        } else {
            pack->levels =
                memory_grow(pack->levels, &capacity, pack->count + 1, sizeof *pack->levels);
            pack->levels[pack->count++] = (struct sokoban_level){board, .name = NULL};
        }
    }
    if (pack->count == 0) {
        report_error(diagnostics, location_of_file(source), "this file holds no board");
        report_help(diagnostics, "a board is rows of # @ + $ * . - _ and spaces");
    }
    return pack->count > 0;
}

/* Returns whether the level can be played. */
static bool add_level(struct parse_context context, struct buffer *yaml, struct sokoban_level level,
                      size_t number)
{
    size_t start = yaml->length;
    struct numeral unnamed = numeral((int64_t)number);
    add_text(yaml, "  - name: ", "", level.name != NULL ? level.name : unnamed.text, NAME_COLUMNS);
    add_text(yaml, "    intro: ", "By ", level.author, CREDIT_COLUMNS);
    if (layout_add_board(context.diagnostics, yaml, level.board)) {
        return true;
    }
    report_help(context.diagnostics, "level %zu is left out, and the others keep their numbers",
                number);
    buffer_truncate(yaml, start);
    buffer_add(yaml, "  - null\n");
    return false;
}

static struct source *write_world(struct parse_context context, const struct source *source,
                                  struct sokoban_pack pack)
{
    struct buffer yaml = {0};
    struct source_part *parts = arena_allocate(context.arena, pack.count + 1, sizeof *parts);
    bool playable = false;
    parts[0].origin = location_of_file(source);
    buffer_add(&yaml, "extends: sokoban\n");
    add_text(&yaml, "name: ", "", pack.name, NAME_COLUMNS);
    add_text(&yaml, "intro: ", "", pack.credit, CREDIT_COLUMNS);
    buffer_add(&yaml, "levels:\n");
    for (size_t i = 0; i < pack.count; i++) {
        parts[i + 1] = (struct source_part){yaml.length, pack.levels[i].board.first->location};
        playable |= add_level(context, &yaml, pack.levels[i], i + 1);
    }
    struct source *world = source_of_text(context.arena, source->name, buffer_text(&yaml));
    world->parts = parts;
    world->part_count = pack.count + 1;
    buffer_free(&yaml);
    if (!playable) {
        report_error(context.diagnostics, location_of_file(source),
                     "none of the boards in this file can be played");
    }
    return playable ? world : NULL;
}

static bool can_be_read(struct diagnostics *diagnostics, const struct source *source,
                        struct lines file)
{
    if (is_xml(source)) {
        report_error(diagnostics, location_of_file(source),
                     "this is a Sokoban collection in XML, which is not read");
        report_help(diagnostics, "use its text form, which is mostly a .txt, .sok or .xsb file");
        return false;
    }
    if (file.end - file.first > LINES_MOST) {
        report_error(diagnostics, file.end[-1].location, "too many lines: the limit is %d",
                     LINES_MOST);
        report_help(diagnostics, "split the collection into several files");
        return false;
    }
    return true;
}

struct source *sokoban_to_world(struct parse_context context, const struct source *source)
{
    struct arena scratch = {0};
    struct lines file = lines_of(&scratch, source);
    struct sokoban_pack pack = {0};
    struct source *world = NULL;
    if (can_be_read(context.diagnostics, source, file) &&
        find_boards(context.diagnostics, source, file, &pack)) {
        notes_read(&scratch, file, &pack);
        world = write_world(context, source, pack);
    }
    free(pack.levels);
    arena_free(&scratch);
    return world;
}
