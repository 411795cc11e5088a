/* The panel beside the full-screen map: energy, the neighbours or the review, and the legend. */
#include "ui/screen/screen.h"

#include <string.h>

#include "base/number.h"
#include "base/utf8.h"

enum { LONGEST_BAR = 30, LEGEND_COLUMNS = 18, MOST_COST_COLUMNS = 12 };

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
    if (caption->step.land != NULL) {
        screen_draw_tile(screen, &tile, (struct tile){.land = caption->step.land});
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

/* The rows are dealt out among the four, one at a time to each that needs more. */
static void draw_neighbors(struct screen *screen, struct area *area, int rows)
{
    struct caption captions[DIRECTION_COUNT];
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        captions[way] = caption_of(screen->scene.hunt, *area, way);
    }
    for (int turn = 0, spare = rows; turn < DIRECTION_COUNT * rows && spare > 0; turn++) {
        struct caption *caption = &captions[turn % DIRECTION_COUNT];
        if (caption->rows < canvas_count_rows(caption->words, caption->columns)) {
            caption->rows++;
            spare--;
        }
    }
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        draw_neighbor(screen, area, &captions[way]);
    }
}

/* The warnings and the latest clues get up to half of the rows. Long descriptions may crowd out the
 * legend, which help shows too. */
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

/* A land that has an icon is at times drawn by its symbol, so the legend gives both. */
static void draw_entry(struct screen *screen, struct area area, struct legend_entry entry,
                       bool whole)
{
    const struct hunt *hunt = screen->scene.hunt;
    const char *meaning = entry.meaning;
    struct tile tile = {.land = entry.land};
    if (entry.land == NULL) {
        tile.marks[entry.mark] = true;
    } else {
        const struct appearance *appearance = appearance_of(hunt->loaded, entry.land);
        if (screen->settings->icons && appearance->icon != NULL) {
            meaning = arena_format(hunt->arena, "%c %s", appearance->symbol, meaning);
        }
        if (whole) {
            meaning = arena_format(hunt->arena, "%s: %s", meaning,
                                   entry.land->type->describe(entry.land));
        }
    }
    screen_draw_tile(screen, &area, tile);
    canvas_put(&screen->canvas, &area, canvas_ink(TONE_PLAIN), " ");
    canvas_write(&screen->canvas, &area, area.rows, canvas_ink(TONE_PLAIN), meaning);
}

/* The treasure comes first and then the marks, so that a short legend never leaves those out. */
static int rank_of(struct legend_entry entry)
{
    if (entry.land == NULL) {
        return entry.mark == MARK_UNSEEN ? 3 : 1;
    }
    return entry.land->type->wins ? 0 : 2;
}

/* Entries fill the area row by row. A `whole` legend has as few to a row as will hold them all, and
 * gives each two rows if there is room. */
void screen_draw_legend(struct screen *screen, struct area area, bool whole)
{
    struct legend legend = picture_legend(&screen->picture);
    int across = number_max(1, area.columns / LEGEND_COLUMNS);
    if (whole) {
        across = number_min(across, (legend.count - 1) / number_max(area.rows, 1) + 1);
    }
    int rows = whole && 2 * legend.count <= across * area.rows ? 2 : 1;
    int columns = area.columns / across;
    for (int rank = 0, shown = 0; rank <= 3; rank++) {
        for (int i = 0; i < legend.count; i++) {
            int row = shown / across * rows;
            if (rank_of(legend.entries[i]) == rank && row < area.rows) {
                struct area place = {area.top + row, area.left + shown++ % across * columns,
                                     number_min(rows, area.rows - row), columns - 1};
                draw_entry(screen, place, legend.entries[i], whole);
            }
        }
    }
}

void screen_draw_panel(struct screen *screen, struct area area)
{
    draw_energy(screen, area_take_rows(&area, 1));
    canvas_write(&screen->canvas, &area, 2, canvas_ink(TONE_BOLD),
                 scene_words(&screen->scene, PART_HOLDING));
    area_take_rows(&area, 1);
    draw_part(screen, &area, area.rows / 3, PART_ENDING);
    draw_part(screen, &area, area.rows / 2, PART_TARGETS);
    draw_part(screen, &area, area.rows, PART_REVIEW);
    if (!hunt_is_over(screen->scene.hunt)) {
        draw_surroundings(screen, &area);
    }
    screen_draw_legend(screen, area, false);
}
