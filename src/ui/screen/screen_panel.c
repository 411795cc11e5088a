/* The panel beside the full-screen map: the energy and the goal, and the steps or the review. */
#include "ui/screen/screen_panel.h"

#include <string.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "play/scene/say.h"
#include "play/scene/telling/review.h"
#include "play/scene/telling/surroundings.h"
#include "ui/screen/screen_map.h"
#include "ui/wrap.h"

enum { LONGEST_BAR = 30, MOST_COST_COLUMNS = 10 };

static void draw_energy(struct screen *screen, struct area row)
{
    struct canvas *canvas = &screen->canvas;
    struct numeral energy = numeral(player_energy(view_player(screen->scene.play->view)));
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

/* One move's line: its land's tile, its cost, and words that wrap. */
struct caption {
    struct step step;
    const char *words;
    int rows;
};

/* A puzzle's board is all in view, so there a step is only named. Elsewhere the note goes before
 * the comma or the full stop at the end of the sight. */
static struct caption caption_of(const struct playthrough *play, enum direction way)
{
    struct step step = narrate_step(play, way);
    const char *sight = play->loaded->puzzle ? say_direction(play, way) : step.sight;
    int length = (int)strlen(sight);
    length -= length > 0 && strchr(",.", sight[length - 1]) != NULL;
    const char *words =
        arena_format(play->arena, "%.*s%s%s", length, sight, step.note, &sight[length]);
    bool plain = step.tone == TONE_FAINT || *step.cost == '\0';
    if (play->loaded->puzzle && plain && *step.note == '\0') {
        words = "";
    } else if (utf8_text_width(step.cost) > MOST_COST_COLUMNS) {
        words =
            arena_format(play->arena, "%s %s", step.cost, words); /* There it cannot be cut off. */
        step.cost = step.tone == TONE_BAD ? "!" : "?";
    }
    return (struct caption){step, words, .rows = 0};
}

static void draw_neighbor(struct screen *screen, struct area area, int margin,
                          const struct caption *caption)
{
    struct area words = {area.top, area.left + margin, area.rows, area.columns - margin};
    const struct land *land = caption->step.land;
    if (land != NULL) {
        screen_draw_tile(screen, &(struct area){area.top, area.left, area.rows, TILE_COLUMNS},
                         land->motion != NULL ? (struct tile){.thing = land}
                                              : (struct tile){.land = land});
    }
    struct ink ink = canvas_ink(caption->step.tone);
    ink.reverse = caption->step.tone == TONE_BAD;
    area.left += TILE_COLUMNS + 1;
    canvas_put(&screen->canvas, &area, ink, caption->step.cost);
    canvas_write(&screen->canvas, &words, words.rows, canvas_ink(TONE_PLAIN), caption->words);
}

/* The rows are dealt out among the moves, one at a time to each that needs more. */
static void draw_neighbors(struct screen *screen, struct area *area, int rows)
{
    struct caption captions[DIRECTION_COUNT + 1];
    int count = DIRECTION_COUNT + playthrough_can_wait(screen->scene.play);
    int margin = 0;
    for (int way = 0; way < count; way++) {
        captions[way] = caption_of(screen->scene.play, (enum direction)way);
        margin =
            number_max(margin, *captions[way].words != '\0'
                                   ? TILE_COLUMNS + 3 + utf8_text_width(captions[way].step.cost)
                                   : 0);
    }
    for (int turn = 0, spare = rows; turn < count * rows && spare > 0; turn++) {
        struct caption *caption = &captions[turn % count];
        if (caption->rows < wrap_count_lines(caption->words, area->columns - margin)) {
            caption->rows++;
            spare--;
        }
    }
    for (int way = 0; way < count; way++) {
        draw_neighbor(screen, area_take_rows(area, captions[way].rows), margin, &captions[way]);
    }
}

/* The warnings and the latest clues get up to half of the rows. */
static void draw_surroundings(struct screen *screen, struct area *area)
{
    const struct playthrough *play = screen->scene.play;
    int top = area->top;
    bool logic = play->loaded->world.logic; /* There the map says all that the neighbours would. */
    canvas_write(&screen->canvas, area, !play->loaded->puzzle && !logic, canvas_ink(TONE_BOLD),
                 say(play, "see_heading", NULL));
    const char *warnings = scene_words(&screen->scene, PART_WARNINGS);
    const char *clues = scene_words(&screen->scene, PART_CLUES);
    int room = area->rows / 2 - wrap_count_lines(warnings, area->columns);
    while (*clues != '\0' && strchr(clues, '\n')[1] != '\0' &&
           wrap_count_lines(clues, area->columns) > room) {
        clues = strchr(clues, '\n') + 1;
    }
    const char *notes = arena_format(play->arena, "%s%s", warnings, clues);
    int rows = *notes != '\0' ? 1 + wrap_count_lines(notes, area->columns) : 0;
    draw_neighbors(screen, area, logic ? 0 : area->rows - number_min(rows, area->rows / 2));
    area_take_rows(area, rows > 0 && area->top > top);
    canvas_write(&screen->canvas, area, area->rows, canvas_ink(TONE_BOLD), notes);
    area_take_rows(area, area->top > top);
}

/* A hunt needs the room for its neighbours, and so gets only the goal's first sentence. */
static const char *say_goal(const struct scene *scene)
{
    const char *goal = scene_words(scene, PART_GOAL);
    const char *end = scene->play->loaded->puzzle ? NULL : strstr(goal, ". ");
    return end != NULL ? arena_copy(scene->play->arena, goal, (size_t)(end + 1 - goal)) : goal;
}

struct area screen_draw_panel(struct screen *screen, struct area area)
{
    const struct playthrough *play = screen->scene.play;
    struct canvas *canvas = &screen->canvas;
    if (!play->loaded->tireless) {
        draw_energy(screen, area_take_rows(&area, 1));
    }
    if (playthrough_has_ending(play)) {
        struct ink ink = canvas_ink(scene_tone(&screen->scene, PART_ENDING));
        ink.bold = true;
        canvas_write(canvas, &area, 2, ink, review_say_headline(play, screen->tally));
    } else {
        canvas_write(canvas, &area, area.rows / 3, canvas_ink(TONE_PLAIN),
                     say_goal(&screen->scene));
        canvas_write(canvas, &area, 4, canvas_ink(TONE_BOLD),
                     scene_words(&screen->scene, PART_HOLDING));
    }
    area_take_rows(&area, 1);
    draw_part(screen, &area, area.rows / 3, PART_ENDING);
    draw_part(screen, &area, area.rows / 2, PART_TARGETS);
    if (!playthrough_can_retry(play)) {
        draw_part(screen, &area, area.rows, PART_REVIEW);
    }
    if (!playthrough_is_over(screen->scene.play)) {
        draw_surroundings(screen, &area);
    }
    return area;
}
