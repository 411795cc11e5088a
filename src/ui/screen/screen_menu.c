/* The menu on the full screen. */
#include "ui/screen/screen_menu.h"

#include <unistd.h>

#include "base/number.h"
#include "play/scene/picture.h"
#include "ui/menu_line.h"
#include "ui/screen/canvas.h"
#include "ui/screen/screen_keys.h"

enum { MENU_COLUMNS = 100, ABOUT_ROWS = 2 };

static void draw(struct canvas *canvas, struct menu menu, const struct keymap *keymap, int chosen)
{
    struct arena arena = {0};
    struct area area = canvas_clear();
    area.left = number_max(area.columns - MENU_COLUMNS, 0) / 2;
    area.columns = number_min(area.columns, MENU_COLUMNS);
    canvas_write(canvas, &area, 1, canvas_ink(TONE_BOLD), "Treasure");
    area_take_rows(&area, 1);
    struct span shown = picture_span(chosen, area.rows - 2 - ABOUT_ROWS, menu.count);
    for (int i = shown.first; i < shown.end; i++) {
        struct area row = area_take_rows(&area, 1);
        struct ink ink = canvas_ink(i == chosen ? TONE_BOLD : TONE_PLAIN);
        ink.reverse = i == chosen;
        canvas_put(canvas, &row, canvas_ink(TONE_BOLD), i == chosen ? "> " : "  ");
        canvas_put(canvas, &row, ink, menu_line(&arena, &menu.entries[i], row.columns));
    }
    struct area more = area_take_rows(&area, 1);
    canvas_put(canvas, &more, canvas_ink(TONE_FAINT), shown.end < menu.count ? "  ..." : "");
    struct area about = area_take_rows(&area, ABOUT_ROWS);
    canvas_write(canvas, &about, ABOUT_ROWS, canvas_ink(TONE_GOOD), menu.entries[chosen].about);
    canvas_put(canvas, &area, canvas_ink(TONE_PLAIN),
               arena_format(&arena, "%s choose   enter play   %s quit",
                            canvas_glyph(canvas, "↑ ↓", "^ v"),
                            keymap_keys(&arena, keymap, COMMAND_QUIT, 1)));
    arena_free(&arena);
    canvas_show();
}

const char *screen_menu_choose(struct menu menu, const struct settings *settings, int *chosen)
{
    const char *problem = screen_keys_open();
    if (problem != NULL) {
        return problem;
    }
    struct canvas canvas;
    struct terminal terminal = terminal_detect(STDOUT_FILENO, settings->color);
    canvas_start(&canvas, &terminal);
    *chosen = 0;
    for (int key = 0; key != '\n' && *chosen >= 0;) {
        draw(&canvas, menu, &settings->keymap, *chosen);
        key = screen_keys_read_key();
        enum command command = keymap_command(&settings->keymap, key);
        int move = (command == COMMAND_SOUTH || key == KEYMAP_DOWN) -
                   (command == COMMAND_NORTH || key == KEYMAP_UP);
        *chosen = (*chosen + move + menu.count) % menu.count;
        *chosen = key == SCREEN_KEYS_LEAVE || command == COMMAND_QUIT ? -1 : *chosen;
    }
    screen_keys_close();
    screen_keys_pass_signal_on();
    return NULL;
}
