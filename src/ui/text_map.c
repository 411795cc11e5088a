/* A map drawn in lines of text. */
#include "ui/text_map.h"

#include "base/number.h"
#include "base/utf8.h"
#include "play/narration.h"
#include "play/say.h"

enum { MARGIN = 2, EXPLORED_ROWS = 21, ROUTE_ROWS = 40 };

struct chart {
    const struct hunt *hunt;
    const struct terminal *terminal;
    struct buffer *text;
    const struct trail *trail; /* or NULL */
    struct position mark;      /* where '@' goes, */
    enum phrase mark_meaning;  /* and what it is called */
    int margin;
    int pitch; /* columns from one cell to the next */

    struct position first; /* the corners of the part that is drawn */
    struct position last;
    bool partial; /* more than fog is left out */
    bool shown[WORLD_MAX_LANDS];
    bool foggy;
};

static int columns_of(const struct terminal *terminal)
{
    return terminal->columns > 0 ? terminal->columns : USUAL_COLUMNS;
}

/* Limits the chart to `columns` by `rows` cells, centred on `center` where the map allows. */
static void frame(struct chart *chart, struct position center, int columns, int rows)
{
    const struct world *rules = view_rules(chart->hunt->view);
    columns = number_clamp(columns, 1, rules->width);
    rows = number_clamp(rows, 1, rules->height);
    chart->first.x = number_clamp(center.x - columns / 2, 0, rules->width - columns);
    chart->first.y = number_clamp(center.y - rows / 2, 0, rules->height - rows);
    chart->last = (struct position){chart->first.x + columns - 1, chart->first.y + rows - 1};
    chart->partial = columns < rules->width || rows < rules->height;
}

static void add_symbol(const struct chart *chart, struct buffer *text, const struct land *land)
{
    const struct look *look = scenario_look(chart->hunt->scenario, land);
    terminal_add_colored(chart->terminal, text, look->color, (char[]){look->symbol, '\0'});
}

static void add_cell(struct chart *chart, struct position position)
{
    const struct land *land = hunt_land_to_draw(chart->hunt, position);
    if (position_distance(position, chart->mark) == 0) {
        terminal_add_toned(chart->terminal, chart->text, TONE_BOLD, (char[]){SYMBOL_PLAYER, '\0'});
    } else if (land == NULL) {
        terminal_add_toned(chart->terminal, chart->text, TONE_FAINT, (char[]){SYMBOL_UNSEEN, '\0'});
        chart->foggy = true;
    } else {
        add_symbol(chart, chart->text, land);
        chart->shown[land - chart->hunt->scenario->lands] = true;
    }
}

/* The arrow between a cell and the one to its south or east, or NULL if the trail has none. */
static const char *arrow(const struct chart *chart, struct position position, enum direction way)
{
    static const char *const arrows[2][2][4] = {
        {{NULL, ">", "<", "-"}, {NULL, "v", "^", "|"}},
        {{NULL, "→", "←", "↔"}, {NULL, "↓", "↑", "↕"}},
    };
    if (chart->trail == NULL) {
        return NULL;
    }
    bool south = way == DIRECTION_SOUTH;
    bool forth = trail_leaves(chart->trail, position, way);
    bool back = trail_leaves(chart->trail, position_step(position, way),
                             south ? DIRECTION_NORTH : DIRECTION_WEST);
    return arrows[chart->terminal->unicode && chart->terminal->present][south][forth + 2 * back];
}

static void add_row(struct chart *chart, int y)
{
    buffer_format(chart->text, "%*s", chart->margin, "");
    for (struct position at = {chart->first.x, y}; at.x <= chart->last.x; at.x++) {
        add_cell(chart, at);
        if (at.x < chart->last.x && chart->pitch > 1) {
            const char *link = arrow(chart, at, DIRECTION_EAST);
            const char *gap = chart->pitch > 2 ? " " : "";
            buffer_add(chart->text, gap);
            buffer_add(chart->text, link != NULL ? link : " ");
            buffer_add(chart->text, gap);
        }
    }
    buffer_add_char(chart->text, '\n');
}

static void add_links_below(struct chart *chart, int y)
{
    int gap = chart->margin;
    for (struct position at = {chart->first.x, y}; at.x <= chart->last.x; at.x++) {
        const char *link = arrow(chart, at, DIRECTION_SOUTH);
        if (link != NULL) {
            buffer_format(chart->text, "%*s%s", gap, "", link);
            gap = -1;
        }
        gap += chart->pitch;
    }
    buffer_add_char(chart->text, '\n');
}

/* Adds one entry of the legend, starting a new line if it would not fit. Empties `meaning`. */
static void add_entry(struct chart *chart, int *column, const char *symbol, struct buffer *meaning)
{
    int columns = columns_of(chart->terminal);
    int width = 2 + utf8_text_width(buffer_text(meaning));
    if (*column > 0 && *column + MARGIN + width >= columns) {
        buffer_add_char(chart->text, '\n');
        *column = 0;
    }
    int gap = *column > 0 ? MARGIN + 1 : chart->margin;
    buffer_format(chart->text, "%*s%s %s", gap, "", symbol, buffer_text(meaning));
    *column += gap + width;
    buffer_truncate(meaning, 0);
}

static void add_legend(struct chart *chart)
{
    const struct world *rules = view_rules(chart->hunt->view);
    struct buffer symbol = {0};
    struct buffer meaning = {0};
    int column = 0;
    buffer_add_char(chart->text, '\n');
    say(chart->hunt, &meaning, chart->mark_meaning, NULL);
    add_entry(chart, &column, (char[]){SYMBOL_PLAYER, '\0'}, &meaning);
    for (int i = 0; i < rules->land_count; i++) {
        if (chart->shown[i]) {
            buffer_truncate(&symbol, 0);
            add_symbol(chart, &symbol, &rules->lands[i]);
            narrate_land(&meaning, &rules->lands[i]);
            add_entry(chart, &column, buffer_text(&symbol), &meaning);
        }
    }
    if (chart->foggy) {
        say(chart->hunt, &meaning, PHRASE_LEGEND_UNSEEN, NULL);
        add_entry(chart, &column, (char[]){SYMBOL_UNSEEN, '\0'}, &meaning);
    }
    buffer_add_char(chart->text, '\n');
    buffer_free(&symbol);
    buffer_free(&meaning);
}

static void draw(struct chart *chart)
{
    for (int y = chart->first.y; y <= chart->last.y; y++) {
        add_row(chart, y);
        if (chart->trail != NULL && y < chart->last.y) {
            add_links_below(chart, y);
        }
    }
    add_legend(chart);
    if (chart->partial) {
        say_line(chart->hunt, chart->text, PHRASE_MAP_PART,
                 WITH(say_position(chart->first).text, say_position(chart->last).text));
    }
}

static struct chart begin(const struct hunt *hunt, const struct terminal *terminal,
                          struct buffer *text)
{
    struct chart chart = {
        .hunt = hunt,
        .terminal = terminal,
        .text = text,
        .mark = view_rules(hunt->view)->start,
        .mark_meaning = PHRASE_LEGEND_START,
        .margin = MARGIN,
        .pitch = 2,
    };
    frame(&chart, chart.mark, WORLD_MAX_SIDE, WORLD_MAX_SIDE);
    return chart;
}

static int cells_across(const struct terminal *terminal, int pitch)
{
    return (columns_of(terminal) - MARGIN) / pitch;
}

static bool is_all_fog(const struct chart *chart, int y)
{
    for (struct position at = {chart->first.x, y}; at.x <= chart->last.x; at.x++) {
        if (view_has_seen(chart->hunt->view, at)) {
            return false;
        }
    }
    return true;
}

/* Rows of nothing but fog would push a turn's words off a terminal. One is kept each side. */
static void trim_fog(struct chart *chart)
{
    while (is_all_fog(chart, chart->first.y) && is_all_fog(chart, chart->first.y + 1)) {
        chart->first.y++;
    }
    while (is_all_fog(chart, chart->last.y) && is_all_fog(chart, chart->last.y - 1)) {
        chart->last.y--;
    }
}

void chart_add_explored(const struct hunt *hunt, const struct terminal *terminal,
                        struct buffer *text, bool trimmed)
{
    struct chart chart = begin(hunt, terminal, text);
    chart.mark = player_position(view_player(hunt->view));
    chart.mark_meaning = PHRASE_LEGEND_YOU;
    frame(&chart, chart.mark, cells_across(terminal, chart.pitch), EXPLORED_ROWS);
    if (trimmed) {
        trim_fog(&chart);
    }
    draw(&chart);
}

void chart_add_route(const struct hunt *hunt, const struct terminal *terminal, struct buffer *text,
                     const struct trail *trail)
{
    struct chart chart = begin(hunt, terminal, text);
    bool moved = trail->length > 0;
    chart.trail = moved ? trail : NULL;
    if (moved && trail->width <= cells_across(terminal, 4)) {
        chart.pitch = 4; /* with a line of arrows between the rows, this looks square */
    }
    if (terminal->present && trail->width > cells_across(terminal, chart.pitch)) {
        frame(&chart, trail->end, cells_across(terminal, chart.pitch), ROUTE_ROWS);
    }
    draw(&chart);
}

void chart_add_whole(const struct hunt *hunt, const struct terminal *terminal, struct buffer *text)
{
    struct chart chart = begin(hunt, terminal, text);
    if (!terminal->present || view_rules(hunt->view)->width > cells_across(terminal, chart.pitch)) {
        chart.margin = 0;
        chart.pitch = 1;
    }
    draw(&chart);
}
