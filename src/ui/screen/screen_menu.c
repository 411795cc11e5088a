/* The menu on the full screen. A pack is one row, until it is opened. */
#include "ui/screen/screen_menu.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"
#include "play/scene/picture.h"
#include "ui/menu_line.h"
#include "ui/screen/canvas.h"
#include "ui/screen/screen_keys.h"
#include "ui/screen/screen_signals.h"

enum { MENU_COLUMNS = 100, ABOUT_ROWS = 2 };

struct listing {
    struct menu menu;
    const struct progress *opened; /* the pack whose levels are shown, or NULL */
    struct fold *rows;
    int count;
    int chosen; /* the index of a row */
};

/* Lists the rows afresh, and chooses the one that stands for the same world as `entry`. */
static void list_rows(struct listing *listing, const struct progress *opened, int entry)
{
    struct menu menu = listing->menu;
    listing->opened = opened;
    listing->count = 0;
    for (int first = 0; first < menu.count; listing->count++) {
        struct fold fold = menu_fold(menu, first, menu.entries[first].progress != opened);
        listing->rows[listing->count] = fold;
        listing->chosen = first <= entry ? listing->count : listing->chosen;
        first += fold.count;
    }
}

static const char *say_row(struct arena *arena, const struct listing *listing, int row, int columns)
{
    struct fold fold = listing->rows[row];
    struct menu_entry entry = listing->menu.entries[fold.shown];
    if (fold.count > 1) {
        entry.results = progress_say_wins(arena, entry.progress);
        entry.next = false;
    }
    if (entry.progress != NULL && entry.progress != listing->opened) {
        entry.title = entry.name;
    } else if (entry.progress != NULL) {
        entry.about = "";
    }
    return menu_line(arena, &entry, columns);
}

static void draw(struct canvas *canvas, const struct listing *listing, const struct keymap *keymap)
{
    struct arena arena = {0};
    struct area area = canvas_clear();
    struct fold chosen = listing->rows[listing->chosen];
    area.left = number_max(area.columns - MENU_COLUMNS, 0) / 2;
    area.columns = number_min(area.columns, MENU_COLUMNS);
    canvas_write(canvas, &area, 1, canvas_ink(TONE_BOLD), "Treasure");
    canvas_write(canvas, &area, area.rows / 2, canvas_ink(TONE_BAD), listing->menu.problem);
    int room = area.rows - 1 - ABOUT_ROWS;
    room -= listing->count > room; /* A row says that there are more. */
    struct span shown = picture_span(listing->chosen, room, listing->count);
    for (int i = shown.first; i < shown.end; i++) {
        struct area row = area_take_rows(&area, 1);
        struct ink ink = canvas_ink(i == listing->chosen ? TONE_BOLD : TONE_PLAIN);
        ink.reverse = i == listing->chosen;
        canvas_put(canvas, &row, canvas_ink(TONE_BOLD), i == listing->chosen ? "> " : "  ");
        canvas_put(canvas, &row, ink, say_row(&arena, listing, i, row.columns));
    }
    struct area more = area_take_rows(&area, area.rows > 1 + ABOUT_ROWS);
    canvas_put(canvas, &more, canvas_ink(TONE_FAINT), shown.end < listing->count ? "  ..." : "");
    struct area about = area_take_rows(&area, ABOUT_ROWS);
    canvas_write(canvas, &about, ABOUT_ROWS, canvas_ink(TONE_GOOD),
                 listing->menu.entries[chosen.shown].about);
    const char *folding = chosen.count > 1 ? canvas_glyph(canvas, "→ levels   ", "> levels   ")
                          : listing->opened != NULL ? canvas_glyph(canvas, "← fold   ", "< fold   ")
                                                    : "";
    canvas_put(canvas, &area, canvas_ink(TONE_PLAIN),
               arena_format(&arena, "%s choose   enter play   %s%s quit",
                            canvas_glyph(canvas, "↑↓", "^v"), folding,
                            keymap_keys(&arena, keymap, COMMAND_QUIT, 1)));
    arena_free(&arena);
    canvas_show();
}

/* The arrows work here even if they have been given to other commands. */
static void take_key(struct listing *listing, int key, enum command command)
{
    struct fold chosen = listing->rows[listing->chosen];
    if (key >= KEYMAP_ARROWS && key < KEYMAP_HOME) {
        command = (enum command)(key - KEYMAP_ARROWS);
    }
    if (command == COMMAND_EAST && chosen.count > 1) {
        list_rows(listing, listing->menu.entries[chosen.shown].progress, chosen.shown);
    } else if (command == COMMAND_WEST) {
        list_rows(listing, NULL, chosen.shown);
    }
    int move = (command == COMMAND_SOUTH) - (command == COMMAND_NORTH);
    int row = listing->chosen + move;
    listing->chosen = row < 0 ? listing->count - 1 : row < listing->count ? row : 0;
}

const char *screen_menu_choose(struct menu menu, const struct settings *settings, int *chosen)
{
    const char *problem = screen_keys_open();
    if (problem != NULL) {
        return problem;
    }
    struct canvas canvas;
    struct terminal terminal = terminal_detect(STDOUT_FILENO, settings->color);
    struct listing listing = {menu,
                              .rows = memory_allocate((size_t)menu.count, sizeof *listing.rows)};
    canvas_start(&canvas, &terminal);
    list_rows(&listing, NULL, 0);
    *chosen = 0;
    for (int key = 0; key != '\n' && *chosen >= 0;) {
        draw(&canvas, &listing, &settings->keymap);
        key = screen_keys_read_key();
        enum command command = keymap_command(&settings->keymap, key);
        take_key(&listing, key, key != '\n' ? command : COMMAND_UNKNOWN);
        bool leaves = key == SCREEN_KEYS_LEAVE || command == COMMAND_QUIT;
        *chosen = leaves ? -1 : listing.rows[listing.chosen].shown;
    }
    free(listing.rows);
    screen_keys_close();
    screen_signals_pass_on();
    return NULL;
}
