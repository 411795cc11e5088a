/* The full-screen map. A cell is two columns wide, which looks square. In colour the map paints
 * its own dark ground, so it reads the same on a dark terminal and a light one. */
#include "ui/screen/scene.h"

#include "base/utf8.h"
#include "ui/viewport.h"

/* The terminal's numbers for some colours: among the first 8, and among 256. */
enum { BLACK = 0, YELLOW = 3, WHITE = 7 };
enum { NIGHT = 233, MIST = 238, GROUND = 235, PATH = 60, GOLD = 94, SNOW = 231, SUN = 221 };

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
static struct ink ink_among_256(const struct land *land, struct color color, enum marking marking)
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
    if (land == NULL) {
        return (struct ink){.front = MIST, .back = NIGHT};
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

/* The second column of a cell, which tells the routes apart without colour. */
static const char *mark_of(const struct canvas *canvas, enum marking marking)
{
    static const char *const fancy[] = {" ", "•", "○", "◉", " "};
    static const char *const plain[] = {" ", "*", "+", "%", " "};
    return canvas_glyph(canvas, fancy[marking], plain[marking]);
}

void scene_draw_tile(struct scene *scene, struct area *area, const struct land *land,
                     enum marking marking)
{
    struct canvas *canvas = &scene->canvas;
    const struct appearance *appearance =
        land != NULL ? appearance_of(hunt_world(scene->hunt), land) : NULL;
    struct color color = appearance != NULL && canvas->colors > 0 ? appearance->color
                                                                  : (struct color){COLOR_NONE, 0};
    struct ink ink = canvas->colors == 256 ? ink_among_256(land, color, marking)
                                           : ink_among_8(land, color, marking);
    struct buffer text = {0};
    if (marking == MARK_PLAYER) {
        buffer_add_char(&text, SYMBOL_PLAYER);
    } else if (appearance == NULL) {
        buffer_add(&text, marking == MARK_NONE ? canvas_glyph(canvas, "·", " ") : " ");
    } else if (scene->settings->icons && appearance->icon != NULL &&
               fits_grid(canvas, appearance->icon) &&
               (marking == MARK_NONE || !hunt_is_over(scene->hunt))) {
        buffer_add(&text, appearance->icon);
        ink.underline = marking != MARK_NONE && canvas->colors < 256;
    } else {
        buffer_add_char(&text, appearance->symbol);
    }
    if (utf8_text_width(buffer_text(&text)) < TILE_COLUMNS) {
        buffer_add(&text, mark_of(canvas, marking));
    }
    canvas_put(canvas, area, ink, buffer_text(&text));
    buffer_free(&text);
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

void scene_draw_map(struct scene *scene, struct area area)
{
    const struct world *rules = view_rules(hunt_view(scene->hunt));
    struct span across =
        viewport_span(scene->camera.x, (area.columns - 2) / TILE_COLUMNS, rules->width);
    struct span down = viewport_span(scene->camera.y, area.rows - 2, rules->height);
    struct position first = {across.first, down.first};
    int width = across.end - across.first;
    int height = down.end - down.first;
    scene->camera = (struct position){first.x + width / 2, first.y + height / 2};

    struct area frame = {area.top, area.left, height + 2, width * TILE_COLUMNS + 2};
    struct area inside = canvas_frame(&scene->canvas, frame);
    draw_overflow(scene, frame, first, (struct position){across.end, down.end});
    for (struct position at = first; at.y < first.y + height; at.y++) {
        struct area row = area_take_rows(&inside, 1);
        for (at.x = first.x; at.x < first.x + width; at.x++) {
            scene_draw_tile(scene, &row, hunt_land_to_draw(scene->hunt, at), marking_at(scene, at));
        }
    }
}
