/* Sokoban files. The notes give each level its name, and its author's credit. */
#include "load/sokoban/sokoban.h"

#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "load/draft/keys.h"
#include "load/sokoban/layout.h"
#include "load/sokoban/lines.h"
#include "load/world/writer.h"

enum { NAME_COLUMNS = 60, CREDIT_COLUMNS = 300 };

bool sokoban_is_named(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending != NULL && (strcasecmp(ending, ".xsb") == 0 || strcasecmp(ending, ".sok") == 0);
}

bool sokoban_holds_board(struct arena *arena, const struct source *source)
{
    static const enum key_id telling[] = {KEY_EXTENDS, KEY_LANDS, KEY_LEVELS, KEY_MAP, KEY_LAYOUT};
    for (size_t i = 0; i < sizeof telling / sizeof *telling; i++) {
        if (strstr(source->text, arena_format(arena, "%s:", world_keys[telling[i]].name)) != NULL) {
            return false;
        }
    }
    struct lines board = lines_first_board(lines_of(arena, source));
    bool has_player = false;
    for (const struct line *row = board.first; row < board.end; row++) {
        has_player |= strpbrk(row->text, "@+") != NULL;
    }
    return has_player;
}

/* Adds a key with a text, if there is one. `before` is what comes first on the line. */
static void add_text(struct arena *arena, struct buffer *yaml, const char *before, const char *text,
                     int columns)
{
    text = utf8_trimmed(arena, utf8_fitted(arena, text != NULL ? text : "", columns));
    if (*text != '\0') {
        buffer_add(yaml, before);
        writer_add_quoted(yaml, text);
        buffer_add_char(yaml, '\n');
    }
}

static bool is_comment(const struct line *line)
{
    return *lines_note(line) != '\0' && *line->text != ':' && !line->is_row &&
           lines_field_length(line) == 0;
}

/* The last note that is no field, or NULL. */
static const struct line *last_comment(struct lines notes)
{
    const struct line *found = NULL;
    for (const struct line *line = notes.first; line < notes.end; line++) {
        found = is_comment(line) ? line : found;
    }
    return found;
}

static const char *by_author(struct arena *arena, struct lines notes, bool last)
{
    const char *author = lines_field(notes, "author", last);
    return author != NULL && *author != '\0' ? arena_format(arena, "By %s", author) : NULL;
}

/* If the head of the file names no author, its notes are the credit. Where levels have no titles,
 * the last of those is the first level's name, and is left out. */
static const char *find_credit(struct arena *arena, struct lines head, bool titled)
{
    const struct line *last = last_comment(head);
    const struct line *name = titled || last == NULL ? head.end : last;
    struct buffer notes = {0};
    for (const struct line *line = head.first; line < head.end; line++) {
        bool claims = strncasecmp(lines_note(line), "copyright", strlen("copyright")) == 0;
        if ((is_comment(line) || claims) && line != name) {
            buffer_separate(&notes, " ");
            buffer_add(&notes, lines_note(line));
        }
    }
    const char *credit = arena_keep(arena, &notes);
    return by_author(arena, head, false) != NULL ? by_author(arena, head, false) : credit;
}

/* Titles follow their boards, unless the last board has none after it. */
static bool titles_follow(struct lines lines)
{
    struct lines after = lines;
    for (struct lines board; (board = lines_first_board(after)).first < lines.end;) {
        after.first = board.end;
    }
    return lines_field(after, "title", false) != NULL;
}

static void add_levels(struct parse_context context, struct buffer *yaml, struct lines lines)
{
    struct arena *arena = context.arena;
    bool follow = titles_follow(lines);
    struct lines board = lines_first_board(lines);
    struct lines above = {lines.first, board.first};
    bool titled = follow || lines_field(above, "title", true) != NULL;
    add_text(arena, yaml, "name: ", follow ? lines_field(above, "title", false) : NULL,
             NAME_COLUMNS);
    add_text(arena, yaml, "intro: ", find_credit(arena, above, titled), CREDIT_COLUMNS);
    buffer_add(yaml, "levels:\n");
    for (int number = 1; board.first < lines.end; number++) {
        if (number > KEY_MAX_LEVELS) {
            report_error(context.diagnostics, board.first->location,
                         "too many levels: the limit is %d", KEY_MAX_LEVELS);
            report_help(context.diagnostics, "move the rest to another file");
            return;
        }
        struct lines next = lines_first_board((struct lines){board.end, lines.end});
        struct lines below = {board.end, next.first};
        const char *name = lines_field(follow ? below : above, "title", !follow);
        if (name == NULL || *name == '\0') {
            name = last_comment(above) != NULL ? lines_note(last_comment(above))
                                               : arena_format(arena, "%d", number);
        }
        add_text(arena, yaml, "  - name: ", name, NAME_COLUMNS);
        add_text(arena, yaml,
                 "    intro: ", by_author(arena, follow || !titled ? below : above, !follow),
                 CREDIT_COLUMNS);
        layout_add_board(context, yaml, board);
        above = below;
        board = next;
    }
}

struct source *sokoban_to_world(struct parse_context context, const struct source *source)
{
    size_t errors = context.diagnostics->errors;
    struct lines lines = lines_of(context.arena, source);
    if (lines.end - lines.first > LINES_MOST) {
        report_error(context.diagnostics, lines.end[-1].location, "too many lines: the limit is %d",
                     LINES_MOST);
        report_help(context.diagnostics, "split the collection into several files");
        return NULL;
    }
    if (lines_first_board(lines).first == lines.end) {
        report_error(context.diagnostics, location_of_file(source), "this file holds no board");
        report_help(context.diagnostics, "a board is three or more rows of # @ + $ * . - _ and "
                                         "spaces, each with a '#', and none shortened by counts");
        return NULL;
    }
    struct buffer yaml = {0};
    buffer_add(&yaml, "extends: sokoban\n");
    add_levels(context, &yaml, lines);
    const char *text = arena_keep(context.arena, &yaml);
    return context.diagnostics->errors == errors ? source_of_text(context.arena, source->name, text)
                                                 : NULL;
}
