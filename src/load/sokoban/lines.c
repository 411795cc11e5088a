/* The lines of a Sokoban file, and which of them make a board. */
#include "load/sokoban/lines.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

#define PLAYERS "@+pP"

/* A count must have something after it to repeat, so "#12" is a note. */
static enum line_kind kind_of(const char *text)
{
    size_t length = strlen(text);
    const char *start = text + strspn(text, " -_0123456789");
    if (length == 0) {
        return LINE_BLANK;
    }
    if (strspn(text, LINES_ROW_SYMBOLS) == length && !isdigit((unsigned char)text[length - 1])) {
        return strchr(text, '#') != NULL ? LINE_ROW : LINE_BARE_ROW;
    }
    return *start == '#' && strchr(start + 1, '#') != NULL ? LINE_ODD_ROW : LINE_NOTE;
}

/* Copies one line, and steps past it in both texts. */
static const char *copy_line(const char **from, char **to)
{
    char *line = *to;
    char *end = line;
    while (**from != '\0' && **from != '\n') {
        const char *start = *from;
        if (utf8_is_space(utf8_next(from))) {
            *(*to)++ = ' ';
        } else {
            memcpy(*to, start, (size_t)(*from - start));
            end = *to += *from - start;
        }
    }
    *from += **from == '\n';
    *end = '\0';
    *to = end + 1;
    return line;
}

struct lines lines_of(struct arena *arena, const struct source *source)
{
    size_t capacity = 1;
    size_t count = 0;
    struct line *lines = memory_allocate(capacity, sizeof *lines);
    char *copy = arena_allocate(arena, source->length + 1, 1);
    for (const char *at = source->text; *at != '\0' && count <= LINES_MOST; count++) {
        struct location location = {source, (size_t)(at - source->text), (int)count + 1, 1};
        const char *text = copy_line(&at, &copy);
        lines = memory_grow(lines, &capacity, count + 1, sizeof *lines);
        lines[count] = (struct line){text, location, kind_of(text)};
    }
    arena_adopt(arena, lines);
    return (struct lines){lines, lines + count};
}

/* In an odd row, only these two are taken for what they are on a board. */
static bool row_holds(const struct line *line, const char *symbols)
{
    const char *found = strpbrk(line->text, line->kind == LINE_ODD_ROW ? "@$" : symbols);
    return found != NULL && strchr(symbols, *found) != NULL;
}

bool lines_hold(struct lines board, const char *symbols)
{
    bool holds = false;
    for (const struct line *row = board.first; row < board.end && !holds; row++) {
        holds = row_holds(row, symbols);
    }
    return holds;
}

/* The rows that follow one another from the first of some lines. A row that may be a note parts two
 * boards, if there is a player on each side of it. */
static struct lines run_of_rows(struct lines lines)
{
    struct lines run = {lines.first, lines.first};
    struct line *parting = NULL;
    bool has_player = false;
    for (; run.end < lines.end && run.end->kind >= LINE_ROW; run.end++) {
        bool is_player = run.end->kind == LINE_ROW && row_holds(run.end, PLAYERS);
        if (is_player && parting != NULL) {
            return (struct lines){run.first, parting};
        }
        parting = has_player && run.end->kind != LINE_ROW ? run.end : parting;
        has_player |= is_player;
    }
    return run;
}

/* Crates on goals can be a wall, and a row may hold a player or a crate beside a slip of the hand.
 */
static bool may_be_edge(const struct line *line)
{
    return line->kind == LINE_ROW || (line->kind > LINE_ROW && row_holds(line, "*@$"));
}

/* A few walls with nothing in them, as in a banner, are no board. */
static bool looks_like_board(struct lines rows)
{
    enum { FEWEST_ROWS = 3 };
    int walled = 0;
    for (const struct line *row = rows.first; row < rows.end; row++) {
        walled += row->kind == LINE_ROW;
    }
    return walled >= FEWEST_ROWS ||
           (lines_hold(rows, "@+$pPbB") && (walled > 0 || rows.end - rows.first >= FEWEST_ROWS));
}

struct lines lines_first_board(struct lines lines)
{
    while (lines.first < lines.end) {
        if (!may_be_edge(lines.first)) {
            lines.first++;
            continue;
        }
        struct lines board = run_of_rows(lines);
        while (!may_be_edge(board.end - 1)) {
            board.end--;
        }
        if (looks_like_board(board)) {
            return board;
        }
        lines.first = board.end;
    }
    return lines;
}
