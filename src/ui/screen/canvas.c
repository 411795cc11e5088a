/* Drawing text and colour on the ncurses screen. */
#include "ui/screen/canvas.h"

#include <curses.h>

#include "base/number.h"
#include "base/utf8.h"
#include "ui/wrap.h"

void canvas_start(struct canvas *canvas, const struct terminal *terminal)
{
    *canvas = (struct canvas){.unicode = terminal->unicode};
    if (terminal->colors > 0 && has_colors() && start_color() == OK) {
        use_default_colors();
        canvas->colors = COLORS == 256 ? 256 : 8;
    }
}

struct area canvas_clear(void)
{
    erase();
    return (struct area){.rows = LINES, .columns = COLS};
}

void canvas_show(void)
{
    refresh();
}

void canvas_show_work(const char *words)
{
    attr_set(A_NORMAL, 0, NULL);
    mvaddstr(LINES - 1, 0, words);
    clrtoeol();
    refresh();
}

struct ink canvas_ink(enum tone tone)
{
    static const int colors[] = {
        [TONE_PLAIN] = -1,         [TONE_BOLD] = -1,           [TONE_FAINT] = -1,
        [TONE_GOOD] = COLOR_GREEN, [TONE_WARY] = COLOR_YELLOW, [TONE_BAD] = COLOR_RED,
    };
    return (struct ink){colors[tone], -1, .bold = tone == TONE_BOLD || tone == TONE_BAD,
                        .faint = tone == TONE_FAINT};
}

const char *canvas_glyph(const struct canvas *canvas, const char *fancy, const char *plain)
{
    return canvas->unicode ? fancy : plain;
}

/* Pair 0 is the terminal's own colours. */
static void use_ink(const struct canvas *canvas, struct ink ink)
{
    attr_t attributes =
        (ink.bold ? A_BOLD : 0) | (ink.faint ? A_DIM : 0) | (ink.reverse ? A_REVERSE : 0);
    bool colored = canvas->colors > 0 && (ink.front >= 0 || ink.back >= 0);
    attr_set(attributes, (short)(colored ? alloc_pair(ink.front, ink.back) : 0), NULL);
}

void canvas_put(struct canvas *canvas, struct area *area, struct ink ink, const char *text)
{
    struct buffer shown = {0};
    int width = 0;
    while (*text != '\0' && area->rows > 0) {
        int32_t character = utf8_next(&text);
        if (utf8_is_control(character)) {
            character = ' ';
        } else if (character > '~' && !(canvas->unicode && utf8_is_known(character))) {
            character = '?';
        }
        if (width + utf8_width(character) > area->columns) {
            break;
        }
        width += utf8_width(character);
        utf8_add(&shown, character);
    }
    use_ink(canvas, ink);
    mvaddstr(area->top, area->left, buffer_text(&shown));
    buffer_free(&shown);
    area->left += width;
    area->columns -= width;
}

struct area area_take_rows(struct area *area, int rows)
{
    struct area taken = *area;
    taken.rows = number_clamp(rows, 0, area->rows);
    area->top += taken.rows;
    area->rows -= taken.rows;
    return taken;
}

void canvas_write(struct canvas *canvas, struct area *area, int most_rows, struct ink ink,
                  const char *text)
{
    struct buffer line = {0};
    for (int rows = number_min(most_rows, area->rows); rows > 0 && *text != '\0'; rows--) {
        const char *start = text;
        size_t length = wrap_next_line(&text, area->columns);
        bool cut = rows == 1 && *text != '\0';
        if (cut) {
            text = start;
            length = wrap_next_line(&text, area->columns - 3);
        }
        buffer_truncate(&line, 0);
        buffer_add_bytes(&line, start, length);
        buffer_add(&line, cut ? "..." : "");
        struct area row = area_take_rows(area, 1);
        canvas_put(canvas, &row, ink, buffer_text(&line));
    }
    buffer_free(&line);
}

struct area canvas_frame(struct canvas *canvas, struct area area)
{
    static const char *const fancy[3][3] = {{"╭", "─", "╮"}, {"│", "", "│"}, {"╰", "─", "╯"}};
    static const char *const plain[3][3] = {{"+", "-", "+"}, {"|", "", "|"}, {"+", "-", "+"}};
    for (int y = 0; y < area.rows; y++) {
        int row = (y > 0) + (y == area.rows - 1);
        for (int x = 0; x < area.columns; x++) {
            int column = (x > 0) + (x == area.columns - 1);
            if (row != 1 || column != 1) {
                canvas_put(canvas, &(struct area){area.top + y, area.left + x, 1, 1},
                           canvas_ink(TONE_FAINT),
                           canvas_glyph(canvas, fancy[row][column], plain[row][column]));
            }
        }
    }
    return (struct area){area.top + 1, area.left + 1, area.rows - 2, area.columns - 2};
}
