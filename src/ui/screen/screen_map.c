/* The full-screen map. A cell is two columns wide, which looks square. In colour the map paints
 * its own dark ground, so it reads the same on a dark terminal and a light one. */
#include "ui/screen/screen_map.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ui/text_map.h"

/* The terminal's numbers for some colours: among the first 8, and among 256. */
enum { BLACK = 0, YELLOW = 3, WHITE = 7 };
enum {
    NIGHT = 233,
    MIST = 243,
    DUSK = 17,
    GROUND = 235,
    PATH = 60,
    GOLD = 94,
    BLOOD = 124,
    RUST = 52,
    MOSS = 58,
    PINE = 22,
    SNOW = 231,
    SUN = 221
};

enum { FIRST_EMOJI = 0x2600, FIRST_CJK = 0x2e80, FIRST_PICTOGRAPH = 0x1f000 };

/* How each mark looks. A glyph follows the cell's symbol, so that nothing needs colour. Where it is
 * NULL, the text front end's is used. A colour of 0 leaves the cell its own. */
static const struct look {
    const char *fancy;
    const char *plain;
    int front;
    int back;
    bool golden; /* with only 8 colours, it is drawn in reverse */
} looks[MARK_COUNT] = {
    [MARK_PLAYER] = {.front = NIGHT, .back = SUN, .golden = true},
    [MARK_FOUND] = {.front = SNOW, .back = GOLD, .golden = true},
    [MARK_BECAUSE] = {.front = SNOW, .back = PATH},
    [MARK_FLAG] = {.front = SNOW, .back = RUST},
    [MARK_SAFE] = {.back = PINE},
    [MARK_LIT] = {.back = DUSK},
    [MARK_STUCK] = {.front = SNOW, .back = BLOOD},
    [MARK_PERIL] = {.front = SNOW, .back = BLOOD},
    [MARK_DOUBT] = {.front = SNOW, .back = RUST},
    [MARK_WARNED] = {.back = MOSS},
    [MARK_POSSIBLE] = {"·", .back = DUSK},
    [MARK_CROSSED] = {"×", .front = MIST, .back = NIGHT},
    [MARK_BOTH] = {"◉", "%", SNOW, GOLD, true},
    [MARK_SHORTEST] = {"○", "+", SNOW, GOLD, true},
    [MARK_TRAIL] = {"•", "*", SNOW, PATH, false},
};

/* Terminals disagree on the width of joined or narrow emoji, and would bend the grid. */
static bool fits_grid(const struct canvas *canvas, const char *icon)
{
    int32_t character = utf8_next(&icon);
    bool emoji =
        character >= FIRST_PICTOGRAPH || (character >= FIRST_EMOJI && character < FIRST_CJK);
    return *icon == '\0' && (canvas->unicode || character <= '~') && utf8_is_known(character) &&
           utf8_width(character) >= (emoji ? TILE_COLUMNS : 1);
}

/* The look of the first of a tile's marks that fills it with a colour, or NULL. */
static const struct look *fill_of(const struct tile *tile)
{
    for (enum mark mark = 0; mark < MARK_COUNT; mark++) {
        if (tile->marks[mark] && looks[mark].back != 0) {
            return &looks[mark];
        }
    }
    return NULL;
}

/* The ground is calm. Only marks, labels, what stops the player, and the ground under a thing are
 * filled in. */
static struct ink ink_among_256(const struct tile *tile, struct color color, struct color ground)
{
    const struct land *land = tile_top(tile);
    const struct look *fill = fill_of(tile);
    int own = land != NULL ? color_pale(color) : MIST;
    if (fill != NULL) {
        return (struct ink){fill->front != 0 ? fill->front : own, fill->back,
                            .bold = tile->marks[MARK_PLAYER]};
    }
    if (tile->land == NULL) {
        return (struct ink){.front = own, .back = NIGHT};
    }
    if (tile->thing != NULL) {
        return (struct ink){own, ground.kind != COLOR_NONE ? color_deep(ground) : GROUND,
                            .bold = true};
    }
    if (tile->label.text[0] != '\0' || tile->told != NULL) {
        return (struct ink){SNOW, color_deep(color), .bold = true};
    }
    bool filled = land->type->blocks || land->type->wins;
    return (struct ink){own, filled ? color_deep(color) : GROUND, .bold = land->type->wins};
}

/* With no colours at all, what is left of this is enough. */
static struct ink ink_among_8(const struct tile *tile, struct color color)
{
    bool golden = fill_of(tile) != NULL && fill_of(tile)->golden;
    int front = golden ? YELLOW : color_number(color, 8);
    return (struct ink){.front = front >= 0 ? front : WHITE,
                        .back = BLACK,
                        .bold = golden || color.kind != COLOR_NONE,
                        .faint = tile_top(tile) == NULL && !golden,
                        .reverse = golden};
}

/* A label with its cost in raised digits, if those can be shown in so many columns. A clue's label,
 * which is a number, leaves room for the symbol that tells its kind. */
static const char *with_cost(const struct screen *screen, const char *label, int cost, int columns)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    struct numeral digits = numeral(cost);
    columns -= isdigit((unsigned char)*label) != 0;
    bool shows =
        cost > 0 && screen->canvas.unicode && (int)(strlen(label) + strlen(digits.text)) <= columns;
    for (const char *digit = digits.text; shows && *digit != '\0'; digit++) {
        label = arena_format(screen->scene.play->arena, "%s%s", label, raised[*digit - '0']);
    }
    return label;
}

/* A tile's label, or else the glyph of its first mark that has one. */
static const char *glyph_of(const struct screen *screen, const struct tile *tile, int columns)
{
    const char *label =
        with_cost(screen, text_map_label(tile, screen->canvas.unicode), tile->cost, columns);
    if (*label != '\0' && tile->marks[MARK_BECAUSE] && utf8_text_width(label) + 1 < columns) {
        return arena_format(screen->scene.play->arena, "%s%s", label,
                            text_map_glyph(screen->scene.play, MARK_BECAUSE));
    }
    const char *glyph = *label != '\0' ? label : NULL;
    for (enum mark mark = 0; mark < MARK_COUNT && glyph == NULL; mark++) {
        if (tile->marks[mark] && mark != MARK_FLAG && mark != MARK_SAFE) {
            glyph = canvas_glyph(&screen->canvas, looks[mark].fancy, looks[mark].plain);
            glyph = glyph != NULL ? glyph : text_map_glyph(screen->scene.play, mark);
        }
    }
    return glyph != NULL ? glyph : "";
}

/* An icon gives way to a glyph that does not fit beside it, unless colour shows the same. */
static void add_face(const struct screen *screen, struct buffer *text, const struct tile *tile,
                     int columns)
{
    const struct canvas *canvas = &screen->canvas;
    const struct loaded_world *loaded = screen->scene.play->loaded;
    const struct appearance *appearance =
        tile_top(tile) != NULL ? appearance_of(loaded, tile_top(tile)) : NULL;
    bool on_ground = tile->thing != NULL &&
                     loaded_world_symbol(loaded, tile->thing, tile->land) != appearance->symbol;
    const char *glyph = glyph_of(screen, tile, columns);
    bool needed = tile->label.text[0] != '\0' || tile->told != NULL || tile->marks[MARK_CROSSED] ||
                  tile->marks[MARK_PERIL] || tile->marks[MARK_DOUBT] || tile->marks[MARK_STUCK] ||
                  (canvas->colors < 256 && *glyph != '\0');
    bool treasure = tile->land != NULL && tile->land->type->wins; /* which nothing may hide */
    if (tile->marks[MARK_PLAYER] && !(treasure && screen->picture.whole)) {
        buffer_format(text, "%c%s", SYMBOL_PLAYER, picture_underfoot(screen->scene.play, tile));
    } else if (text_map_note(screen->scene.play, tile) != NULL) {
        buffer_add(text, text_map_note(screen->scene.play, tile));
    } else if (appearance == NULL) {
        buffer_add(text, tile->marks[MARK_POSSIBLE] ? "" : " ");
    } else if (screen->settings->icons && appearance->icon != NULL &&
               (!on_ground || canvas->colors == 256) && fits_grid(canvas, appearance->icon) &&
               (!needed || treasure ||
                utf8_text_width(appearance->icon) + utf8_text_width(glyph) <= columns)) {
        buffer_add(text, appearance->icon);
    } else if (utf8_text_width(glyph) < columns) {
        buffer_add_char(text, loaded_world_symbol(loaded, tile->thing, tile->land));
    }
    if (utf8_text_width(buffer_text(text)) + utf8_text_width(glyph) <= columns) {
        buffer_add(text, glyph);
    }
}

static struct color color_of(const struct screen *screen, const struct land *land)
{
    return land != NULL && screen->canvas.colors > 0
               ? appearance_of(screen->scene.play->loaded, land)->color
               : (struct color){COLOR_NONE, 0};
}

/* Fills an area with one cell, its symbol in the middle. The cursor shows in reverse. */
static void fill_tile(struct screen *screen, struct area area, struct tile tile, bool pointed)
{
    struct canvas *canvas = &screen->canvas;
    struct color color = color_of(screen, tile_top(&tile));
    struct ink ink = canvas->colors == 256
                         ? ink_among_256(&tile, color, color_of(screen, tile.land))
                         : ink_among_8(&tile, color);
    ink.reverse ^= pointed;
    int margin = number_max(area.columns - TILE_COLUMNS, 0) / 2;
    struct buffer text = {0};
    buffer_format(&text, "%*s", margin, "");
    add_face(screen, &text, &tile, area.columns);
    for (int y = 0, face_row = (area.rows - 1) / 2; area.rows > 0; y++) {
        struct area row = area_take_rows(&area, 1);
        canvas_put(canvas, &row, ink, y == face_row ? buffer_text(&text) : "");
        canvas_put(canvas, &row, ink, "      ");
    }
    buffer_free(&text);
}

void screen_draw_tile(struct screen *screen, struct area *area, struct tile tile)
{
    int columns = number_min(area->columns, TILE_COLUMNS);
    fill_tile(screen, (struct area){area->top, area->left, number_min(area->rows, 1), columns},
              tile, false);
    area->left += columns;
    area->columns -= columns;
}

/* An arrow on the frame, for each side on which the map goes on. */
static void draw_overflow(struct screen *screen, struct area frame)
{
    struct span across = screen->picture.across;
    struct span down = screen->picture.down;
    const struct world *rules = view_rules(screen->scene.play->view);
    int row = frame.top + frame.rows / 2;
    int column = frame.left + frame.columns / 2;
    const struct {
        bool needed;
        struct area area;
        const char *fancy;
        const char *plain;
    } arrows[] = {
        {down.first > 0, {frame.top, column, 1, 1}, "↑", "^"},
        {down.end < rules->height, {frame.top + frame.rows - 1, column, 1, 1}, "↓", "v"},
        {across.first > 0, {row, frame.left, 1, 1}, "←", "<"},
        {across.end < rules->width, {row, frame.left + frame.columns - 1, 1, 1}, "→", ">"},
    };
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct area area = arrows[i].area;
        if (arrows[i].needed) {
            canvas_put(&screen->canvas, &area, canvas_ink(TONE_BOLD),
                       canvas_glyph(&screen->canvas, arrows[i].fancy, arrows[i].plain));
        }
    }
}

struct area screen_fit_map(struct screen *screen, struct area room)
{
    static const struct area sizes[] = {{.rows = 3, .columns = 6},
                                        {.rows = 2, .columns = 4},
                                        {.rows = 1, .columns = 3},
                                        {.rows = 1, .columns = TILE_COLUMNS}};
    const struct world *rules = view_rules(screen->scene.play->view);
    struct area whole = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        screen->tile_size = sizes[i];
        whole = (struct area){.rows = rules->height * sizes[i].rows + 2,
                              .columns = rules->width * sizes[i].columns + 2 +
                                         text_map_row_number_width(rules)};
        /* Only labels and numbers are worth stretching the tiles for. */
        bool square = sizes[i].columns == TILE_COLUMNS * sizes[i].rows;
        if (whole.rows <= room.rows && whole.columns <= room.columns &&
            (square || text_map_pitch(screen->scene.play->loaded) > TILE_COLUMNS)) {
            break;
        }
    }
    return (struct area){.rows = number_min(whole.rows, room.rows),
                         .columns = number_min(whole.columns, room.columns)};
}

/* The columns' numbers lie in the top of the frame. */
static void draw_axes(struct screen *screen, struct area inside, struct span across,
                      struct span down)
{
    struct area size = screen->tile_size;
    for (int x = across.first; x < across.end; x++) {
        int left = (x - across.first) * size.columns + (size.columns - TILE_COLUMNS) / 2;
        if (text_map_numbers_column(across, size.columns, x) &&
            (int)strlen(numeral(x).text) <= inside.columns - left) {
            canvas_put(&screen->canvas,
                       &(struct area){inside.top - 1, inside.left + left, 1, inside.columns - left},
                       canvas_ink(TONE_FAINT), numeral(x).text);
        }
    }
    for (int y = down.first; y < down.end; y++) {
        int width = (int)strlen(numeral(y).text);
        struct area area = {inside.top + (y - down.first) * size.rows + (size.rows - 1) / 2,
                            inside.left - 1 - width, 1, width};
        canvas_put(&screen->canvas, &area, canvas_ink(TONE_FAINT), numeral(y).text);
    }
}

void screen_draw_map(struct screen *screen, struct area area)
{
    struct area size = screen->tile_size;
    int axis = text_map_row_number_width(view_rules(screen->scene.play->view));
    picture_frame(&screen->picture, screen->camera, (area.columns - 2 - axis) / size.columns,
                  (area.rows - 2) / size.rows);
    struct span across = screen->picture.across;
    struct span down = screen->picture.down;
    int width = across.end - across.first;
    int height = down.end - down.first;
    screen->camera = (struct position){across.first + width / 2, down.first + height / 2};

    struct area frame = {area.top, area.left + axis, height * size.rows + 2,
                         width * size.columns + 2};
    struct area inside = canvas_frame(&screen->canvas, frame);
    screen->board = inside;
    draw_axes(screen, inside, across, down);
    draw_overflow(screen, frame);
    for (struct position at = {0, down.first}; at.y < down.end; at.y++) {
        for (at.x = across.first; at.x < across.end; at.x++) {
            size.top = inside.top + (at.y - down.first) * size.rows;
            size.left = inside.left + (at.x - across.first) * size.columns;
            fill_tile(screen, size, picture_tile(&screen->picture, at),
                      screen->pointing && position_distance(at, screen->cursor) == 0);
        }
    }
}
