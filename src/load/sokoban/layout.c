/* One board of a Sokoban file, as the layout of a level. Its symbols are those of
 * data/sokoban.yaml. */
#include "load/sokoban/layout.h"

#include <string.h>

#include "load/sokoban/rows.h"

enum { WALL = '#', FLOOR = '-', OUTSIDE = '_' };

struct board {
    struct rows rows;
    char cells[WORLD_MAX_CELLS_WITH_THINGS]; /* 0 until the player is found to get there */
    bool leaks;                              /* The player could walk off it. */
    bool reaches_edge;                       /* They could, were it not for crates on goals. */
};

/* What is drawn at a position, or 0 beyond the end of its row. */
static char drawn_at(const struct rows *rows, struct position at)
{
    bool on_board = position_is_within(at, rows->width, rows->height);
    return (char)(on_board ? rows->drawn[at.y * rows->width + at.x] : 0);
}

/* Only what the player could walk to, were there no crates, is inside the walls. Crates that stand
 * on goals along the edge of a board are a wall too. */
static void flood(struct board *board, struct position at, char from)
{
    char drawn = drawn_at(&board->rows, at);
    int index = at.y * board->rows.width + at.x;
    board->leaks |= drawn == 0 && from != '*';
    board->reaches_edge |= drawn == 0;
    if (drawn != 0 && drawn != WALL && board->cells[index] == 0) {
        board->cells[index] = (char)(strchr(" -_", drawn) != NULL ? FLOOR : drawn);
        for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
            flood(board, position_step(at, way), drawn);
        }
    }
}

static int count_cells(const struct board *board, const char *symbols)
{
    int count = 0;
    for (int i = 0; i < board->rows.width * board->rows.height; i++) {
        count += board->cells[i] != 0 && strchr(symbols, board->cells[i]) != NULL;
    }
    return count;
}

/* Floods the board from each of its players, and returns how many there are. */
static int find_inside(struct board *board)
{
    int players = 0;
    for (struct position at = {0, 0}; at.y < board->rows.height; at.y++) {
        for (at.x = 0; at.x < board->rows.width; at.x++) {
            if (drawn_at(&board->rows, at) == '@' || drawn_at(&board->rows, at) == '+') {
                players++;
                flood(board, at, WALL);
            }
        }
    }
    return players;
}

static bool check_inside(struct diagnostics *diagnostics, struct board *board,
                         struct location location)
{
    int players = find_inside(board);
    int goals = count_cells(board, ".*+");
    int crates = count_cells(board, "$*");
    if (players != 1) {
        report_warning(diagnostics, location, "this board has %s",
                       players == 0 ? "no player" : "a second player");
        report_help(diagnostics, "a board has one '@' or '+', and a blank line parts two boards");
    } else if (crates < goals || goals == 0) {
        report_warning(diagnostics, location,
                       "this board has too few %s inside its walls (crates: %d, goals: %d)",
                       goals == 0 ? "goals" : "crates", crates, goals);
        report_help(diagnostics, "draw a crate, '$', for each goal, '.'; '*' is both");
    } else if (board->leaks) {
        report_warning(diagnostics, location, "the walls of this board have a gap");
        report_help(diagnostics, "see that no row is missing, or has a tab or a stray character");
    }
    return players == 1 && crates >= goals && goals > 0;
}

/* A line of stars that only sets a board off from its notes lies outside the walls. */
static void drop_ornaments(struct lines *lines, struct board *board)
{
    struct lines inner = *lines;
    inner.first += inner.first->kind == LINE_BARE_ROW;
    inner.end -= inner.end - inner.first > 1 && inner.end[-1].kind == LINE_BARE_ROW;
    bool has_ornament =
        inner.first < inner.end && inner.end - inner.first < lines->end - lines->first;
    if (has_ornament && rows_read(UNHEARD, inner, &board->rows) && find_inside(board) == 1 &&
        !board->reaches_edge) {
        *lines = inner;
    }
    *board = (struct board){.leaks = false};
}

bool layout_add_board(struct diagnostics *diagnostics, struct buffer *yaml, struct lines rows)
{
    struct board board = {.leaks = false};
    drop_ornaments(&rows, &board);
    if (!rows_read(diagnostics, rows, &board.rows) ||
        !check_inside(diagnostics, &board, rows.first->location)) {
        return false;
    }
    buffer_add(yaml, "    map:\n      layout: |\n");
    for (struct position at = {0, 0}; at.y < board.rows.height; at.y++) {
        buffer_add(yaml, "        ");
        for (at.x = 0; at.x < board.rows.width; at.x++) {
            int cell = (unsigned char)board.cells[at.y * board.rows.width + at.x];
            cell = cell != 0 ? cell : drawn_at(&board.rows, at) == WALL ? WALL : OUTSIDE;
            buffer_add_char(yaml, (char)(cell == '+' ? '@' : cell));
        }
        buffer_add_char(yaml, '\n');
    }
    buffer_add(yaml, count_cells(&board, "+") > 0 ? "    player: {start_land: goal}\n" : "");
    return true;
}
