/* A board's rows, with their counts written out and their letters turned into symbols. */
#include "load/sokoban/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"

/* No board that fits has more characters than this, even with a margin. */
enum { MOST_CHARACTERS = 16 * WORLD_MAX_CELLS_WITH_THINGS, DEEPEST_BRACKETS = 8 };

static char symbol_of(char character)
{
    static const char letters[] = "pPbB|";
    const char *letter = strchr(letters, character);
    return (char)(letter != NULL ? "@+$*\n"[letter - letters] : character);
}

/* Makes the end of a text stand there so many times, or until the text is too long. */
static void repeat_from(struct buffer *board, size_t start, long count)
{
    size_t length = board->length - start;
    for (; count > 1 && length > 0 && board->length <= MOST_CHARACTERS; count--) {
        for (size_t i = 0; i < length; i++) {
            buffer_add_char(board, board->bytes[start + i]);
        }
    }
}

/* Writes out a text such as "3#|#2(-$)", up to its end or a closing bracket. Returns where that is.
 */
static const char *write_out(struct buffer *board, const char *text, int depth)
{
    while (*text != '\0' && (*text != ')' || depth == 0)) {
        size_t digits = strspn(text, "0123456789");
        long count = digits > 0 ? strtol(text, NULL, 10) : 1;
        size_t start = board->length;
        text += digits;
        if (*text == '(' && depth < DEEPEST_BRACKETS) {
            text = write_out(board, text + 1, depth + 1);
        } else if (*text != '\0') {
            buffer_add_char(board, symbol_of(*text));
        }
        text += *text != '\0';
        repeat_from(board, start, count);
    }
    return text;
}

/* The rows may all be indented, as in a letter. Returns false if they have too many cells. */
static bool lay_out(const char *board, struct rows *rows)
{
    int margin = MOST_CHARACTERS;
    *rows = (struct rows){.width = 0};
    for (const char *row = board; *row != '\0'; row += strcspn(row, "\n") + 1) {
        margin = number_min(margin, (int)strspn(row, " "));
        rows->width = number_max(rows->width, (int)strcspn(row, "\n"));
        rows->height++;
    }
    rows->width -= margin;
    if ((int64_t)rows->width * rows->height > WORLD_MAX_CELLS_WITH_THINGS) {
        return false;
    }
    char *to = rows->drawn;
    for (const char *row = board; *row != '\0'; row += strcspn(row, "\n") + 1) {
        memcpy(to, row + margin, strcspn(row + margin, "\n"));
        to += rows->width;
    }
    return true;
}

bool rows_read(struct diagnostics *diagnostics, struct lines lines, struct rows *rows)
{
    struct buffer board = {0};
    for (const struct line *line = lines.first; line < lines.end; line++) {
        size_t start = board.length;
        write_out(&board, line->text, 0);
        buffer_add(&board,
                   board.length > start && board.bytes[board.length - 1] == '\n' ? "" : "\n");
        if (board.bytes[start + strspn(&board.bytes[start], LINES_CELLS "\n")] != '\0') {
            report_warning(diagnostics, line->location,
                           "this row has a character that no board may have");
            buffer_free(&board);
            return false;
        }
    }
    bool fits = board.length <= MOST_CHARACTERS && lay_out(buffer_text(&board), rows);
    buffer_free(&board);
    if (!fits) {
        report_warning(diagnostics, lines.first->location, "this board has more than %d cells",
                       WORLD_MAX_CELLS_WITH_THINGS);
    }
    return fits;
}
