/* The lines of a Sokoban file. */
#include "load/sokoban/lines.h"

#include <string.h>
#include <strings.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/utf8.h"

enum { FEWEST_ROWS = 3 };

static char *read_line(struct arena *arena, const char **at)
{
    struct buffer text = {0};
    size_t length = 0;
    while (**at != '\0' && **at != '\n') {
        int32_t character = utf8_next(at);
        utf8_add(&text, utf8_is_space(character) ? ' ' : character);
        length = utf8_is_space(character) ? length : text.length;
    }
    *at += **at == '\n';
    buffer_truncate(&text, length);
    return arena_keep(arena, &text);
}

struct lines lines_of(struct arena *arena, const struct source *source)
{
    size_t capacity = 1;
    size_t count = 0;
    struct line *lines = memory_allocate(capacity, sizeof *lines);
    for (const char *at = source->text; *at != '\0' && count <= LINES_MOST; count++) {
        struct location location = {source, (size_t)(at - source->text), (int)count + 1, 1};
        char *text = read_line(arena, &at);
        bool is_row = strchr(text, '#') != NULL && text[strspn(text, "#@+$*. -_")] == '\0';
        lines = memory_grow(lines, &capacity, count + 1, sizeof *lines);
        lines[count] = (struct line){text, location, is_row};
    }
    arena_adopt(arena, lines);
    return (struct lines){lines, lines + count};
}

struct lines lines_first_board(struct lines lines)
{
    struct lines board = {lines.first, lines.first};
    while (board.end < lines.end && (board.end->is_row || board.end - board.first < FEWEST_ROWS)) {
        board.first = board.end->is_row ? board.first : board.end + 1;
        board.end++;
    }
    return board.end - board.first >= FEWEST_ROWS ? board : (struct lines){lines.end, lines.end};
}

const char *lines_note(const struct line *line)
{
    return line->text + strspn(line->text, "; ");
}

size_t lines_field_length(const struct line *line)
{
    const char *note = lines_note(line);
    size_t length = strspn(note, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-");
    return note[length] == ':' ? length : 0;
}

const char *lines_field(struct lines notes, const char *name, bool last)
{
    const char *found = NULL;
    for (const struct line *line = notes.first; line < notes.end; line++) {
        size_t length = lines_field_length(line);
        const char *note = lines_note(line);
        if (length == strlen(name) && strncasecmp(note, name, length) == 0 &&
            (last || found == NULL)) {
            found = note + length + 1 + strspn(note + length + 1, " ");
        }
    }
    return found;
}
