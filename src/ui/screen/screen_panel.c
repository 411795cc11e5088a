/* The panel beside the full-screen map: energy, the neighbours or the review, and the legend. */
#include "ui/screen/screen.h"

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "play/narration.h"
#include "play/say.h"
#include "ui/gauge.h"

enum { LONGEST_BAR = 30, LEGEND_COLUMNS = 18, MOST_COST_COLUMNS = 12 };

static void draw_energy(struct scene *scene, struct area row)
{
    struct canvas *canvas = &scene->canvas;
    struct numeral energy = numeral(player_energy(view_player(hunt_view(scene->hunt))));
    struct gauge gauge = gauge_of(hunt_view(scene->hunt), number_min(LONGEST_BAR, row.columns - 8));
    for (int i = 0; i < gauge.length; i++) {
        bool filled = i < gauge.filled;
        canvas_put(canvas, &row, canvas_ink(filled ? gauge.tone : TONE_FAINT),
                   filled ? canvas_glyph(canvas, "■", "#") : canvas_glyph(canvas, "·", "."));
    }
    canvas_put(canvas, &row, canvas_ink(TONE_BOLD), " ");
    canvas_put(canvas, &row, canvas_ink(TONE_BOLD), energy.text);
}

/* What is written beside a neighbour's tile: words that wrap, and a cost at the right. */
struct caption {
    struct buffer words;
    struct buffer cost;
    struct ink words_ink;
    struct ink cost_ink;
    int cost_columns;
    int words_columns;
};

static void describe_way(const struct scene *scene, struct buffer *words, enum direction way)
{
    narrate_neighbor(scene->hunt, words, way);
    char stop[] = {words->bytes[words->length - 2], '\0'}; /* the note goes before a comma */
    bool stops = stop[0] == ',' || stop[0] == '.';
    buffer_truncate(words, words->length - 1 - stops);
    narrate_note(scene->hunt, words, way);
    buffer_add(words, stops ? stop : "");
}

/* A fatal cost is in reverse. One that is too wide leads the words, where it cannot be cut off. */
static struct caption caption_of(const struct scene *scene, struct area area, enum direction way)
{
    struct caption caption = {.words_ink = canvas_ink(TONE_PLAIN)};
    bool fatal = narrate_cost(scene->hunt, &caption.cost, way);
    caption.cost_ink = canvas_ink(gauge_tone_of_step(hunt_view(scene->hunt), way, fatal));
    if (utf8_text_width(buffer_text(&caption.cost)) > MOST_COST_COLUMNS) {
        buffer_format(&caption.words, "%s ", buffer_text(&caption.cost));
        buffer_truncate(&caption.cost, 0);
        caption.words_ink = caption.cost_ink;
    }
    describe_way(scene, &caption.words, way);
    caption.cost_ink.reverse = fatal;
    caption.cost_columns = utf8_text_width(buffer_text(&caption.cost));
    caption.words_columns = area.columns - TILE_COLUMNS - 2 - caption.cost_columns;
    return caption;
}

static void caption_free(struct caption *caption)
{
    buffer_free(&caption->words);
    buffer_free(&caption->cost);
}

/* Deals the rows out among the four neighbours, one at a time to each that needs more. */
static void share_rows(const struct scene *scene, struct area area, int *shares)
{
    int needs[DIRECTION_COUNT];
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct caption caption = caption_of(scene, area, way);
        needs[way] = canvas_count_rows(buffer_text(&caption.words), caption.words_columns);
        caption_free(&caption);
    }
    for (int turn = 0, spare = area.rows; turn < DIRECTION_COUNT * area.rows && spare > 0; turn++) {
        if (shares[turn % DIRECTION_COUNT] < needs[turn % DIRECTION_COUNT]) {
            shares[turn % DIRECTION_COUNT]++;
            spare--;
        }
    }
}

static void draw_neighbor(struct scene *scene, struct area *area, int most_rows, enum direction way)
{
    const struct land *land = view_neighbor(hunt_view(scene->hunt), way);
    struct area left = *area;
    if (land != NULL) {
        scene_draw_tile(scene, &left, (struct tile){.land = land}, MARK_NONE);
    }
    struct caption caption = caption_of(scene, *area, way);
    struct area middle = {area->top, area->left + TILE_COLUMNS + 1, area->rows,
                          caption.words_columns};
    struct area right = {area->top, area->left + area->columns - caption.cost_columns, area->rows,
                         caption.cost_columns};
    canvas_put(&scene->canvas, &right, caption.cost_ink, buffer_text(&caption.cost));
    canvas_write(&scene->canvas, &middle, most_rows, caption.words_ink,
                 buffer_text(&caption.words));
    area_take_rows(area, middle.top - area->top);
    caption_free(&caption);
}

static void draw_surroundings(struct scene *scene, struct area *area)
{
    struct buffer text = {0};
    say(scene->hunt, &text, PHRASE_SEE_HEADING, NULL);
    canvas_write(&scene->canvas, area, 1, canvas_ink(TONE_BOLD), buffer_text(&text));
    buffer_truncate(&text, 0);
    narrate_warnings(scene->hunt, &text);
    size_t warnings = text.length;
    int most = NARRATE_ALL_CLUES;
    do { /* as many clues as leave the neighbours a row or two each */
        buffer_truncate(&text, warnings);
        narrate_clues(scene->hunt, &text, most--);
    } while (most > 0 && canvas_count_rows(buffer_text(&text), area->columns) > area->rows / 2);

    /* Long descriptions may crowd out the legend, which help shows too, but never each other. */
    struct area room = *area;
    int shares[DIRECTION_COUNT] = {0};
    room.rows -=
        text.length > 0
            ? number_min(1 + canvas_count_rows(buffer_text(&text), area->columns), area->rows / 2)
            : 0;
    share_rows(scene, room, shares);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        draw_neighbor(scene, area, shares[way], way);
    }
    area_take_rows(area, text.length > 0);
    canvas_write(&scene->canvas, area, area->rows, canvas_ink(TONE_BOLD), buffer_text(&text));
    buffer_free(&text);
}

static void draw_ending(struct scene *scene, struct area *area)
{
    struct buffer text = {0};
    narrate_ending(scene->hunt, &text);
    canvas_write(&scene->canvas, area, area->rows / 3,
                 canvas_ink(hunt_is_lost(scene->hunt) ? TONE_BAD : TONE_GOOD), buffer_text(&text));
    area_take_rows(area, 1);
    canvas_write(&scene->canvas, area, area->rows, canvas_ink(TONE_PLAIN),
                 buffer_text(&scene->review));
    buffer_free(&text);
}

/* Entries fill an area row by row, as many to a row as fit. */
struct legend {
    struct scene *scene;
    struct area area;
    int entry_rows;
    int entry_columns;
    int count;
};

static void add_entry(struct legend *legend, struct tile tile, enum marking marking,
                      const char *meaning)
{
    int across = number_max(1, legend->area.columns / legend->entry_columns);
    int row = legend->count / across * legend->entry_rows;
    struct area area = {
        legend->area.top + row, legend->area.left + legend->count % across * legend->entry_columns,
        number_min(legend->entry_rows, legend->area.rows - row), legend->entry_columns - 1};
    legend->count++;
    if (row < legend->area.rows) {
        scene_draw_tile(legend->scene, &area, tile, marking);
        canvas_put(&legend->scene->canvas, &area, canvas_ink(TONE_PLAIN), " ");
        canvas_write(&legend->scene->canvas, &area, area.rows, canvas_ink(TONE_PLAIN), meaning);
    }
}

static void add_marking(struct legend *legend, struct tile tile, enum marking marking,
                        enum phrase phrase)
{
    struct buffer meaning = {0};
    say(legend->scene->hunt, &meaning, phrase, NULL);
    add_entry(legend, tile, marking, buffer_text(&meaning));
    buffer_free(&meaning);
}

/* The treasure comes first, so that a short legend never leaves it out. A land that has an icon is
 * at times drawn by its symbol, so the legend gives both. */
static void add_lands(struct legend *legend, bool whole, bool treasure)
{
    const struct hunt *hunt = legend->scene->hunt;
    const struct loaded_world *loaded = hunt_world(hunt);
    struct buffer meaning = {0};
    for (int i = 0; i < loaded->world.land_count; i++) {
        const struct land *land = &loaded->lands[i];
        if (loaded->appears[i] && land->type->wins == treasure) {
            buffer_truncate(&meaning, 0);
            if (legend->scene->settings->icons && loaded->appearances[i].icon != NULL) {
                buffer_format(&meaning, "%c ", loaded->appearances[i].symbol);
            }
            narrate_land(hunt, &meaning, land);
            if (whole) {
                buffer_format(&meaning, ": %s", land->type->describe(land));
            }
            add_entry(legend, (struct tile){.land = land}, MARK_NONE, buffer_text(&meaning));
        }
    }
    buffer_free(&meaning);
}

void scene_draw_legend(struct scene *scene, struct area area, bool whole)
{
    const struct world *rules = view_rules(hunt_view(scene->hunt));
    int across = number_max(1, area.columns / LEGEND_COLUMNS);
    int rows = 1;
    if (whole) { /* as few across as will hold every entry, and two rows each if there is room */
        int entries = rules->land_count + (scene->shortest.length > 0 ? 6 : 5);
        across = number_min(across, (entries - 1) / number_max(area.rows, 1) + 1);
        rows = 2 * entries <= across * area.rows ? 2 : 1;
    }
    struct legend legend = {scene, area, rows, area.columns / across, 0};
    add_lands(&legend, whole, true);
    add_marking(&legend, (struct tile){0}, MARK_PLAYER, PHRASE_LEGEND_YOU);
    add_marking(&legend, (struct tile){0}, MARK_TRAIL, PHRASE_LEGEND_TRAIL);
    if (scene->shortest.length > 0) {
        add_marking(&legend, (struct tile){0}, MARK_SHORTEST, PHRASE_LEGEND_SHORTEST);
        add_marking(&legend, (struct tile){0}, MARK_BOTH, PHRASE_LEGEND_BOTH);
    } else if (rules->fair) {
        add_marking(&legend, (struct tile){.crossed = true}, MARK_NONE, PHRASE_LEGEND_CROSSED);
    } else if (!rules->fogless) {
        add_marking(&legend, (struct tile){.shaded = true}, MARK_NONE, PHRASE_LEGEND_POSSIBLE);
    }
    if (whole && !rules->fogless) {
        add_marking(&legend, (struct tile){0}, MARK_NONE, PHRASE_LEGEND_UNSEEN);
    }
    add_marking(&legend, (struct tile){.start = true}, MARK_NONE, PHRASE_LEGEND_START);
    add_lands(&legend, whole, false);
}

void scene_draw_panel(struct scene *scene, struct area area)
{
    struct buffer holding = {0};
    narrate_holding(scene->hunt, &holding);
    draw_energy(scene, area_take_rows(&area, 1));
    canvas_write(&scene->canvas, &area, 2, canvas_ink(TONE_BOLD), buffer_text(&holding));
    area_take_rows(&area, 1);
    buffer_free(&holding);
    if (hunt_is_over(scene->hunt)) {
        draw_ending(scene, &area);
    } else {
        narrate_targets(scene->hunt, &holding);
        canvas_write(&scene->canvas, &area, area.rows / 2, canvas_ink(TONE_PLAIN),
                     buffer_text(&holding));
        area_take_rows(&area, holding.length > 0);
        buffer_free(&holding);
        draw_surroundings(scene, &area);
    }
    area_take_rows(&area, 1);
    scene_draw_legend(scene, area, false);
}
