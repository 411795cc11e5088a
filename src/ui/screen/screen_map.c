/* The full-screen map. A cell is two columns wide, which looks square. In colour the map paints
 * its own dark ground, so it reads the same on a dark terminal and a light one. */
#include "ui/screen/screen.h"

#include <string.h>

#include "base/memory.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ui/viewport.h"

/* The terminal's numbers for some colours: among the first 8, and among 256. */
enum { BLACK = 0, YELLOW = 3, WHITE = 7 };
enum {
    NIGHT = 233,
    MIST = 243,
    DUSK = 17,
    GROUND = 235,
    PATH = 60,
    GOLD = 94,
    SNOW = 231,
    SUN = 221
};

enum { FIRST_EMOJI = 0x2600, FIRST_CJK = 0x2e80, FIRST_PICTOGRAPH = 0x1f000 };

/* Terminals disagree on the width of joined or narrow emoji, and would bend the grid. */
static bool fits_grid(const struct canvas *canvas, const char *icon)
{
    int32_t character = utf8_next(&icon);
    bool emoji =
        character >= FIRST_PICTOGRAPH || (character >= FIRST_EMOJI && character < FIRST_CJK);
    return *icon == '\0' && (canvas->unicode || character <= '~') && utf8_is_known(character) &&
           utf8_width(character) >= (emoji ? TILE_COLUMNS : 1);
}

/* The ground is calm. Only what stops the player, and the routes, are filled in. */
static struct ink ink_among_256(struct tile tile, struct color color, enum marking marking)
{
    static const struct ink marked[] = {
        [MARK_TRAIL] = {.front = SNOW, .back = PATH},
        [MARK_SHORTEST] = {.front = SNOW, .back = GOLD},
        [MARK_BOTH] = {.front = SNOW, .back = GOLD},
        [MARK_PLAYER] = {.front = NIGHT, .back = SUN, .bold = true},
    };
    if (marking != MARK_NONE) {
        return marked[marking];
    }
    const struct land *land = tile.land;
    if (land == NULL || tile.crossed) {
        return (struct ink){.front = MIST, .back = tile.shaded ? DUSK : NIGHT};
    }
    if (tile.shaded || tile.label.text[0] != '\0') {
        return (struct ink){.front = tile.shaded ? color_pale(color) : SNOW,
                            .back = tile.shaded ? DUSK : color_deep(color),
                            .bold = !tile.shaded};
    }
    bool filled = land->type->blocks || land->type->wins;
    return (struct ink){.front = color_pale(color),
                        .back = filled ? color_deep(color) : GROUND,
                        .bold = land->type->wins};
}

/* With no colours at all, what is left of this is enough. */
static struct ink ink_among_8(const struct land *land, struct color color, enum marking marking)
{
    bool golden = marking == MARK_PLAYER || marking == MARK_SHORTEST || marking == MARK_BOTH;
    int front = golden ? YELLOW : color_number(color, 8);
    return (struct ink){.front = front >= 0 ? front : WHITE,
                        .back = BLACK,
                        .bold = marking != MARK_NONE || color.kind != COLOR_NONE,
                        .faint = land == NULL && marking == MARK_NONE,
                        .reverse = golden};
}

/* What follows a cell's symbol, so that nothing needs colour. */
static const char *mark_of(const struct scene *scene, const struct tile *tile, enum marking marking)
{
    static const char *const fancy[] = {"", "•", "○", "◉", ""};
    static const char *const plain[] = {"", "*", "+", "%", ""};
    const struct canvas *canvas = &scene->canvas;
    if (tile->label.text[0] != '\0' || tile->crossed) {
        return tile->crossed ? canvas_glyph(canvas, "×", "x") : tile->label.text;
    }
    if (tile->start && marking != MARK_PLAYER) {
        return ")";
    }
    if (tile->shaded && tile->land != NULL) {
        return canvas_glyph(canvas, "·", ":");
    }
    return canvas_glyph(canvas, fancy[marking], plain[marking]);
}

/* An icon gives way to a mark that there is no room for beside it, unless colour can show that. */
static void add_face(const struct scene *scene, struct buffer *text, struct tile tile,
                     enum marking marking, int columns)
{
    const struct canvas *canvas = &scene->canvas;
    const struct appearance *appearance =
        tile.land != NULL ? appearance_of(hunt_world(scene->hunt), tile.land) : NULL;
    const char *mark = mark_of(scene, &tile, marking);
    bool needed =
        tile.label.text[0] != '\0' || tile.crossed || (canvas->colors < 256 && *mark != '\0');
    bool treasure = tile.land != NULL && tile.land->type->wins; /* which nothing may hide */
    if (marking == MARK_PLAYER && !(treasure && hunt_is_over(scene->hunt))) {
        buffer_add_char(text, SYMBOL_PLAYER);
    } else if (appearance == NULL) {
        buffer_add(text, tile.shaded
                             ? canvas_glyph(canvas, "·",
                                            (char[]){tile_shade(hunt_world(scene->hunt)), '\0'})
                             : " ");
    } else if (scene->settings->icons && appearance->icon != NULL &&
               fits_grid(canvas, appearance->icon) &&
               (!needed || treasure ||
                utf8_text_width(appearance->icon) + utf8_text_width(mark) <= columns)) {
        buffer_add(text, appearance->icon);
    } else if (utf8_text_width(mark) < columns) {
        buffer_add_char(text, appearance->symbol);
    }
    if (utf8_text_width(buffer_text(text)) + utf8_text_width(mark) <= columns) {
        buffer_add(text, mark);
    }
}

/* Fills an area with one cell, its face in the middle. */
static void fill_tile(struct scene *scene, struct area area, struct tile tile, enum marking marking)
{
    struct canvas *canvas = &scene->canvas;
    struct color color = tile.land != NULL && canvas->colors > 0
                             ? appearance_of(hunt_world(scene->hunt), tile.land)->color
                             : (struct color){COLOR_NONE, 0};
    struct ink ink = canvas->colors == 256 ? ink_among_256(tile, color, marking)
                                           : ink_among_8(tile.land, color, marking);
    int margin = number_max(area.columns - TILE_COLUMNS, 0) / 2;
    struct buffer text = {0};
    for (int y = 0, face_row = (area.rows - 1) / 2; area.rows > 0; y++) {
        struct area row = area_take_rows(&area, 1);
        buffer_truncate(&text, 0);
        if (y == face_row) {
            add_face(scene, &text, tile, marking, area.columns - margin);
        }
        canvas_put(canvas, &row, ink, &"  "[2 - margin]);
        canvas_put(canvas, &row, ink, buffer_text(&text));
        canvas_put(canvas, &row, ink, "      ");
    }
    buffer_free(&text);
}

void scene_draw_tile(struct scene *scene, struct area *area, struct tile tile, enum marking marking)
{
    int columns = number_min(area->columns, TILE_COLUMNS);
    fill_tile(scene, (struct area){area->top, area->left, number_min(area->rows, 1), columns}, tile,
              marking);
    area->left += columns;
    area->columns -= columns;
}

static enum marking marking_at(const struct scene *scene, struct position position)
{
    bool trodden = trail_touches(&scene->trail, position);
    if (position_distance(position, scene->trail.end) == 0) {
        return MARK_PLAYER;
    }
    if (scene->shortest.length > 0 && trail_touches(&scene->shortest, position)) {
        return trodden ? MARK_BOTH : MARK_SHORTEST;
    }
    return trodden ? MARK_TRAIL : MARK_NONE;
}

/* An arrow on the frame, for each side on which the map goes on. */
static void draw_overflow(struct scene *scene, struct area frame, struct position first,
                          struct position after)
{
    const struct world *rules = view_rules(hunt_view(scene->hunt));
    int row = frame.top + frame.rows / 2;
    int column = frame.left + frame.columns / 2;
    const struct {
        bool needed;
        struct area area;
        const char *fancy;
        const char *plain;
    } arrows[] = {
        {first.y > 0, {frame.top, column, 1, 1}, "↑", "^"},
        {after.y < rules->height, {frame.top + frame.rows - 1, column, 1, 1}, "↓", "v"},
        {first.x > 0, {row, frame.left, 1, 1}, "←", "<"},
        {after.x < rules->width, {row, frame.left + frame.columns - 1, 1, 1}, "→", ">"},
    };
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct area area = arrows[i].area;
        if (arrows[i].needed) {
            canvas_put(&scene->canvas, &area, canvas_ink(TONE_BOLD),
                       canvas_glyph(&scene->canvas, arrows[i].fancy, arrows[i].plain));
        }
    }
}

/* The room for the numbers of the rows, at the left of the frame. */
static int axis_columns(const struct scene *scene)
{
    return (int)strlen(numeral(view_rules(hunt_view(scene->hunt))->height - 1).text);
}

struct area scene_fit_map(struct scene *scene, struct area room)
{
    static const struct area sizes[] = {{.rows = 3, .columns = 6},
                                        {.rows = 2, .columns = 4},
                                        {.rows = 1, .columns = 3},
                                        {.rows = 1, .columns = TILE_COLUMNS}};
    const struct world *rules = view_rules(hunt_view(scene->hunt));
    struct area whole = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        scene->tile_size = sizes[i];
        whole = (struct area){.rows = rules->height * sizes[i].rows + 2,
                              .columns = rules->width * sizes[i].columns + 2 + axis_columns(scene)};
        bool square =
            sizes[i].columns == TILE_COLUMNS * sizes[i].rows; /* labels are worth stretching for */
        if (whole.rows <= room.rows && whole.columns <= room.columns && (square || rules->fair)) {
            break;
        }
    }
    return (struct area){.rows = number_min(whole.rows, room.rows),
                         .columns = number_min(whole.columns, room.columns)};
}

/* The columns' numbers lie in the top of the frame. */
static void draw_axes(struct scene *scene, struct area inside, struct span across, struct span down)
{
    struct area size = scene->tile_size;
    int every = (int)strlen(numeral(across.end - 1).text) < size.columns ? 1 : 2;
    for (int x = across.first; x < across.end; x++) {
        int left = (x - across.first) * size.columns + (size.columns - TILE_COLUMNS) / 2;
        if (x % every == 0 && (int)strlen(numeral(x).text) <= inside.columns - left) {
            canvas_put(&scene->canvas,
                       &(struct area){inside.top - 1, inside.left + left, 1, inside.columns - left},
                       canvas_ink(TONE_FAINT), numeral(x).text);
        }
    }
    for (int y = down.first; y < down.end; y++) {
        int width = (int)strlen(numeral(y).text);
        struct area area = {inside.top + (y - down.first) * size.rows + (size.rows - 1) / 2,
                            inside.left - 1 - width, 1, width};
        canvas_put(&scene->canvas, &area, canvas_ink(TONE_FAINT), numeral(y).text);
    }
}

void scene_draw_map(struct scene *scene, struct area area)
{
    const struct world *rules = view_rules(hunt_view(scene->hunt));
    struct area size = scene->tile_size;
    int axis = axis_columns(scene);
    struct span across =
        viewport_span(scene->camera.x, (area.columns - 2 - axis) / size.columns, rules->width);
    struct span down = viewport_span(scene->camera.y, (area.rows - 2) / size.rows, rules->height);
    int width = across.end - across.first;
    int height = down.end - down.first;
    scene->camera = (struct position){across.first + width / 2, down.first + height / 2};

    struct area frame = {area.top, area.left + axis, height * size.rows + 2,
                         width * size.columns + 2};
    struct area inside = canvas_frame(&scene->canvas, frame);
    draw_axes(scene, inside, across, down);
    draw_overflow(scene, frame, (struct position){across.first, down.first},
                  (struct position){across.end, down.end});
    for (struct position at = {0, down.first}; at.y < down.end; at.y++) {
        for (at.x = across.first; at.x < across.end; at.x++) {
            size.top = inside.top + (at.y - down.first) * size.rows;
            size.left = inside.left + (at.x - across.first) * size.columns;
            fill_tile(scene, size, tile_at(scene->hunt, at), marking_at(scene, at));
        }
    }
}
