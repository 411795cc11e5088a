/* What a stream can show, and the escape codes for it. */
#include "ui/terminal.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "ui/terminfo.h"

bool terminal_wants_color(int descriptor, enum when color)
{
    if (color != WHEN_AUTO) {
        return color == WHEN_ALWAYS;
    }
    const char *no_color = getenv("NO_COLOR");
    return isatty(descriptor) && (no_color == NULL || *no_color == '\0') &&
           terminfo_ask(descriptor).colors >= 8;
}

struct terminal terminal_detect(int descriptor, enum when color)
{
    struct terminal terminal = {
        .present = isatty(descriptor),
        .unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
    };
    if (terminal.present) {
        struct winsize size;
        bool known = ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
        terminal.columns = known ? size.ws_col : USUAL_COLUMNS;
        terminal.rows = known && size.ws_row > 0 ? size.ws_row : USUAL_ROWS;
    }
    if (terminal_wants_color(descriptor, color)) {
        terminal.colors = terminfo_ask(descriptor).colors >= 256 ? 256 : 16;
    }
    return terminal;
}

void terminal_add_toned(const struct terminal *terminal, struct buffer *text, enum tone tone,
                        const char *words)
{
    static const char *const codes[] = {
        [TONE_BOLD] = "1",  [TONE_FAINT] = "2",  [TONE_GOOD] = "32",
        [TONE_WARY] = "33", [TONE_BAD] = "1;31",
    };
    if (terminal->colors == 0 || tone == TONE_PLAIN || *words == '\0') {
        buffer_add(text, words);
    } else {
        buffer_format(text, "\033[%sm%s\033[0m", codes[tone], words);
    }
}

void terminal_add_colored(const struct terminal *terminal, struct buffer *text, struct color color,
                          const char *words)
{
    int number = terminal->colors > 0 ? color_number(color, terminal->colors) : -1;
    if (number < 0) {
        buffer_add(text, words);
    } else if (number < 16) {
        buffer_format(text, "\033[%dm%s\033[0m", number < 8 ? 30 + number : 90 + number - 8, words);
    } else {
        buffer_format(text, "\033[38;5;%dm%s\033[0m", number, words);
    }
}

void terminal_add_bar(const struct terminal *terminal, struct buffer *text, enum tone tone,
                      int filled, int length)
{
    static const char *const cells[2][2] = {{".", "#"}, {"·", "■"}};
    for (int full = 1; full >= 0; full--) {
        struct buffer part = {0};
        for (int i = 0; i < (full ? filled : length - filled); i++) {
            buffer_add(&part, cells[terminal->unicode && terminal->present][full]);
        }
        terminal_add_toned(terminal, text, full ? tone : TONE_FAINT, buffer_text(&part));
        buffer_free(&part);
    }
}

int64_t terminal_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
