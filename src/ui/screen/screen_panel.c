/* The panel beside the full-screen map: the energy, and the neighbours or the review. */
#include "ui/screen/screen_panel.h"

#include <string.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "play/scene/say.h"
#include "play/scene/surroundings.h"
#include "ui/screen/screen.h"
#include "ui/screen/screen_map.h"

enum { LONGEST_BAR = 30, MOST_COST_COLUMNS = 12 };

static void draw_energy(struct screen *screen, struct area row)
{
    struct canvas *canvas = &screen->canvas;
    struct numeral energy = numeral(player_energy(view_player(screen->scene.hunt->view)));
    struct gauge gauge = scene_gauge(&screen->scene, number_min(LONGEST_BAR, row.columns - 8));
    for (int i = 0; i < gauge.length; i++) {
        bool filled = i < gauge.filled;
        canvas_put(canvas, &row, canvas_ink(filled ? gauge.tone : TONE_FAINT),
                   filled ? canvas_glyph(canvas, "■", "#") : canvas_glyph(canvas, "·", "."));
    }
    canvas_put(canvas, &row, canvas_ink(TONE_BOLD), " ");
    canvas_put(canvas, &row, canvas_ink(TONE_BOLD), energy.text);
}

/* Draws a part on at most so many rows. A blank row follows it, if it had anything to say. */
static void draw_part(struct screen *screen, struct area *area, int most_rows, enum part part)
{
    const char *words = scene_words(&screen->scene, part);
    canvas_write(&screen->canvas, area, most_rows, canvas_ink(scene_tone(&screen->scene, part)),
                 words);
    area_take_rows(area, *words != '\0');
}

/* What is written beside a neighbour's tile: words that wrap, and a cost at the right. */
struct caption {
    struct step step;
    const char *words;
    enum tone tone;
    int columns; /* for the words */
    int rows;
};

/* A cost that is too wide leads the words, where it cannot be cut off. The note goes before the
 * comma or the full stop at their end. */
static struct caption caption_of(const struct hunt *hunt, struct area area, enum direction way)
{
    struct caption caption = {narrate_step(hunt, way), .tone = TONE_PLAIN};
    struct step *step = &caption.step;
    int length = (int)strlen(step->sight);
    length -= length > 0 && strchr(",.", step->sight[length - 1]) != NULL;
    caption.words = arena_format(hunt->arena, "%.*s%s%s", length, step->sight, step->note,
                                 &step->sight[length]);
    if (utf8_text_width(step->cost) > MOST_COST_COLUMNS) {
        caption.words = arena_format(hunt->arena, "%s %s", step->cost, caption.words);
        caption.tone = step->tone;
        step->cost = "";
    }
    caption.columns = area.columns - TILE_COLUMNS - 2 - utf8_text_width(step->cost);
    return caption;
}

static void draw_neighbor(struct screen *screen, struct area *area, const struct caption *caption)
{
    struct area tile = *area;
    const struct land *land = caption->step.land;
    if (land != NULL) {
        screen_draw_tile(screen, &tile,
                         land->motion != NULL ? (struct tile){.thing = land}
                                              : (struct tile){.land = land});
    }
    int width = utf8_text_width(caption->step.cost);
    struct area words = {area->top, area->left + TILE_COLUMNS + 1, area->rows, caption->columns};
    struct area cost = {area->top, area->left + area->columns - width, area->rows, width};
    struct ink ink = canvas_ink(caption->step.tone);
    ink.reverse = caption->step.tone == TONE_BAD;
    canvas_put(&screen->canvas, &cost, ink, caption->step.cost);
    canvas_write(&screen->canvas, &words, caption->rows, canvas_ink(caption->tone), caption->words);
    area_take_rows(area, words.top - area->top);
}

/* The rows are dealt out among the moves, one at a time to each that needs more. */
static void draw_neighbors(struct screen *screen, struct area *area, int rows)
{
    struct caption captions[DIRECTION_COUNT + 1];
    int count = DIRECTION_COUNT + hunt_can_wait(screen->scene.hunt);
    for (int way = 0; way < count; way++) {
        captions[way] = caption_of(screen->scene.hunt, *area, (enum direction)way);
    }
    for (int turn = 0, spare = rows; turn < count * rows && spare > 0; turn++) {
        struct caption *caption = &captions[turn % count];
        if (caption->rows < canvas_count_rows(caption->words, caption->columns)) {
            caption->rows++;
            spare--;
        }
    }
    for (int way = 0; way < count; way++) {
        draw_neighbor(screen, area, &captions[way]);
    }
}

/* The warnings and the latest clues get up to half of the rows. */
static void draw_surroundings(struct screen *screen, struct area *area)
{
    const struct hunt *hunt = screen->scene.hunt;
    canvas_write(&screen->canvas, area, 1, canvas_ink(TONE_BOLD), say(hunt, "see_heading", NULL));
    const char *warnings = scene_words(&screen->scene, PART_WARNINGS);
    const char *clues = scene_words(&screen->scene, PART_CLUES);
    int room = area->rows / 2 - canvas_count_rows(warnings, area->columns);
    while (*clues != '\0' && strchr(clues, '\n')[1] != '\0' &&
           canvas_count_rows(clues, area->columns) > room) {
        clues = strchr(clues, '\n') + 1;
    }
    const char *notes = arena_format(hunt->arena, "%s%s", warnings, clues);
    int rows = *notes != '\0' ? 1 + canvas_count_rows(notes, area->columns) : 0;
    draw_neighbors(screen, area, area->rows - number_min(rows, area->rows / 2));
    area_take_rows(area, rows > 0);
    canvas_write(&screen->canvas, area, area->rows, canvas_ink(TONE_BOLD), notes);
    area_take_rows(area, 1);
}

struct area screen_draw_panel(struct screen *screen, struct area area)
{
    if (!screen->scene.hunt->loaded->tireless) {
        draw_energy(screen, area_take_rows(&area, 1));
    }
    canvas_write(&screen->canvas, &area, 2, canvas_ink(TONE_BOLD),
                 scene_words(&screen->scene, PART_HOLDING));
    area_take_rows(&area, 1);
    draw_part(screen, &area, area.rows / 3, PART_ENDING);
    draw_part(screen, &area, area.rows / 2, PART_TARGETS);
    draw_part(screen, &area, area.rows, PART_REVIEW);
    if (!hunt_is_over(screen->scene.hunt)) {
        draw_surroundings(screen, &area);
    }
    return area;
}
