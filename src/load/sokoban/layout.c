/* One board of a Sokoban file, as the layout of a level. Its symbols are those of
 * data/sokoban.yaml. */
#include "load/sokoban/layout.h"

#include <string.h>

#include "base/number.h"
#include "treasure/world.h"

enum { WALL = '#', FLOOR = '-', OUTSIDE = '_' };

struct board {
    struct lines rows;
    int width;
    int height;
    char cells[WORLD_MAX_CELLS_WITH_THINGS]; /* 0 until the player is found to get there */
    bool leaks;
};

/* What is drawn at a position, or 0 beyond the end of its row. */
static char drawn_at(const struct board *board, struct position at)
{
    bool on_board = position_is_within(at, board->width, board->height);
    const char *row = on_board ? board->rows.first[at.y].text : "";
    return (char)(on_board && at.x < (int)strlen(row) ? row[at.x] : 0);
}

/* Only what the player could walk to, were there no crates, is inside the walls. */
static void flood(struct board *board, struct position at)
{
    char drawn = drawn_at(board, at);
    board->leaks |= drawn == 0;
    if (drawn != 0 && drawn != WALL && board->cells[at.y * board->width + at.x] == 0) {
        board->cells[at.y * board->width + at.x] =
            (char)(strchr(" -_", drawn) != NULL ? FLOOR : drawn);
        for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
            flood(board, position_step(at, way));
        }
    }
}

static int count_cells(const struct board *board, const char *symbols)
{
    int count = 0;
    for (int i = 0; i < board->width * board->height; i++) {
        count += board->cells[i] != 0 && strchr(symbols, board->cells[i]) != NULL;
    }
    return count;
}

/* Floods the board from its player. Returns false after reporting that it has none, or two. */
static bool find_inside(struct diagnostics *diagnostics, struct board *board)
{
    int players = 0;
    for (struct position at = {0, 0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            if (drawn_at(board, at) != '@' && drawn_at(board, at) != '+') {
                continue;
            }
            if (players++ > 0) {
                report_error(diagnostics, board->rows.first[at.y].location,
                             "this board has a second player");
                report_help(diagnostics, "keep one '@' or '+', or part two boards by a blank line");
                return false;
            }
            flood(board, at);
        }
    }
    if (players == 0) {
        report_error(diagnostics, board->rows.first->location, "this board has no player");
        report_help(diagnostics, "draw one as '@', or as '+' on a goal; a row may hold only "
                                 "# @ + $ * . - _ and spaces");
    }
    return players > 0;
}

static void check_inside(struct diagnostics *diagnostics, const struct board *board)
{
    struct location location = board->rows.first->location;
    int goals = count_cells(board, ".*+");
    int crates = count_cells(board, "$*");
    if (crates < goals || goals == 0) {
        report_error(diagnostics, location,
                     "this board has too few %s inside its walls (crates: %d, goals: %d)",
                     goals == 0 ? "goals" : "crates", crates, goals);
        report_help(diagnostics, "draw a crate, '$', for each goal, '.'; '*' is both");
    } else if (board->leaks) {
        report_warning(diagnostics, location, "the walls of this board have a gap");
        report_help(diagnostics, "see that no row is missing, or has a tab or a stray character");
    }
}

/* The rows may all be indented, as in a letter. */
static void drop_margin(struct lines rows)
{
    size_t margin = SIZE_MAX;
    for (const struct line *row = rows.first; row < rows.end; row++) {
        margin = strspn(row->text, " ") < margin ? strspn(row->text, " ") : margin;
    }
    for (struct line *row = rows.first; row < rows.end; row++) {
        row->text += margin;
    }
}

void layout_add_board(struct parse_context context, struct buffer *yaml, struct lines rows)
{
    struct board board = {rows, .height = (int)(rows.end - rows.first)};
    drop_margin(rows);
    for (const struct line *row = rows.first; row < rows.end; row++) {
        board.width = number_max(board.width, (int)strlen(row->text));
    }
    if ((int64_t)board.width * board.height > WORLD_MAX_CELLS_WITH_THINGS) {
        report_error(context.diagnostics, rows.first->location,
                     "this board is %d by %d, and the limit is %d cells", board.width, board.height,
                     WORLD_MAX_CELLS_WITH_THINGS);
        report_help(context.diagnostics, "take it out of the file");
        return;
    }
    if (!find_inside(context.diagnostics, &board)) {
        return;
    }
    check_inside(context.diagnostics, &board);
    buffer_add(yaml, "    map:\n      layout: |\n");
    for (struct position at = {0, 0}; at.y < board.height; at.y++) {
        buffer_add(yaml, "        ");
        for (at.x = 0; at.x < board.width; at.x++) {
            int cell = (unsigned char)board.cells[at.y * board.width + at.x];
            cell = cell != 0 ? cell : drawn_at(&board, at) == WALL ? WALL : OUTSIDE;
            buffer_add_char(yaml, (char)(cell == '+' ? '@' : cell));
        }
        buffer_add_char(yaml, '\n');
    }
    buffer_add(yaml, count_cells(&board, "+") > 0 ? "    player: {start_land: goal}\n" : "");
}
