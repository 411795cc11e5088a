/* A map drawn in lines of text. */
#include "ui/text_map.h"

#include <string.h>

#include "base/memory.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "play/narration.h"
#include "play/say.h"
#include "ui/tile.h"
#include "ui/viewport.h"

enum { MARGIN = 2, EXPLORED_ROWS = 21, ROUTE_ROWS = 40 };

static const char CROSS[] = "x";
static const char START[] = ")";

struct text_map {
    const struct hunt *hunt;
    const struct terminal *terminal;
    struct buffer *text;
    const struct trail *trail; /* or NULL */
    struct position mark;      /* where '@' goes, */
    enum phrase mark_meaning;  /* and what it is called */
    int columns;
    int margin;
    int pitch; /* columns from one cell to the next */

    struct position first; /* the corners of the part that is drawn */
    struct position last;
    bool partial; /* more than fog is left out */
    bool shown[WORLD_MAX_LANDS];
    bool axes;
    bool shaded; /* these three tell what the legend needs */
    bool crossed;
    bool started;
};

/* Limits the map to `columns` by `rows` cells, centred on `center` where the map allows. */
static void frame(struct text_map *map, struct position center, int columns, int rows)
{
    const struct world *rules = view_rules(hunt_view(map->hunt));
    struct span across = viewport_span(center.x, columns, rules->width);
    struct span down = viewport_span(center.y, rows, rules->height);
    map->first = (struct position){across.first, down.first};
    map->last = (struct position){across.end - 1, down.end - 1};
    map->partial = columns < rules->width || rows < rules->height;
}

static void add_symbol(const struct text_map *map, struct buffer *text, const struct land *land)
{
    const struct appearance *appearance = appearance_of(hunt_world(map->hunt), land);
    terminal_add_colored(map->terminal, text, appearance->color,
                         (char[]){appearance->symbol, '\0'});
}

/* A cell's symbol, and after it any label or mark that there is `room` for. Returns its width. */
static int add_cell(struct text_map *map, struct position position, int room)
{
    struct tile tile = tile_at(map->hunt, position);
    const char shade[] = {tile_shade(hunt_world(map->hunt)), '\0'};
    bool marked = position_distance(position, map->mark) == 0;
    if (marked) {
        terminal_add_toned(map->terminal, map->text, TONE_BOLD, (char[]){SYMBOL_PLAYER, '\0'});
    } else if (tile.land == NULL) {
        terminal_add_toned(map->terminal, map->text, TONE_FAINT, tile.shaded ? shade : " ");
    } else {
        add_symbol(map, map->text, tile.land);
        map->shown[tile.land - hunt_world(map->hunt)->lands] = true;
    }
    const char *after = tile.shaded && tile.land != NULL ? shade : tile.label.text;
    if (tile.crossed || (tile.start && !marked && *after == '\0')) {
        after = tile.crossed ? CROSS : START;
    }
    after = (int)strlen(after) < room ? after : "";
    terminal_add_toned(map->terminal, map->text, after == tile.label.text ? TONE_BOLD : TONE_FAINT,
                       after);
    map->shaded |= tile.shaded;
    map->crossed |= after == CROSS;
    map->started |= after == START;
    return 1 + (int)strlen(after);
}

/* The arrow between a cell and the one to its south or east, or NULL if the trail has none. */
static const char *arrow(const struct text_map *map, struct position position, enum direction way)
{
    static const char *const arrows[2][2][4] = {
        {{NULL, ">", "<", "-"}, {NULL, "v", "^", "|"}},
        {{NULL, "→", "←", "↔"}, {NULL, "↓", "↑", "↕"}},
    };
    if (map->trail == NULL) {
        return NULL;
    }
    bool south = way == DIRECTION_SOUTH;
    bool forth = trail_leaves(map->trail, position, way);
    bool back = trail_leaves(map->trail, position_step(position, way),
                             south ? DIRECTION_NORTH : DIRECTION_WEST);
    return arrows[map->terminal->unicode && map->terminal->present][south][forth + 2 * back];
}

static void end_line(struct buffer *text)
{
    while (text->length > 0 && text->bytes[text->length - 1] == ' ') {
        buffer_truncate(text, text->length - 1);
    }
    buffer_add_char(text, '\n');
}

static void add_row(struct text_map *map, int y)
{
    struct buffer *text = map->text;
    if (map->axes) {
        struct buffer number = {0};
        buffer_format(&number, "%*d ", map->margin - 1, y);
        terminal_add_toned(map->terminal, text, TONE_FAINT, buffer_text(&number));
        buffer_free(&number);
    } else {
        buffer_format(text, "%*s", map->margin, "");
    }
    for (struct position at = {map->first.x, y}; at.x <= map->last.x; at.x++) {
        const char *link = at.x < map->last.x ? arrow(map, at, DIRECTION_EAST) : NULL;
        int arrow_at = link != NULL ? map->pitch / 2 : map->pitch;
        int width = add_cell(map, at, arrow_at);
        buffer_format(text, "%*s", arrow_at - width, "");
        if (link != NULL) {
            buffer_format(text, "%s%*s", link, map->pitch - arrow_at - 1, "");
        }
    }
    end_line(text);
}

/* Every column has its number if they fit, and otherwise every other. */
static void add_column_numbers(struct text_map *map)
{
    struct buffer line = {0};
    int every = (int)strlen(numeral(map->last.x).text) < map->pitch ? 1 : 2;
    for (int x = map->first.x; x <= map->last.x; x++) {
        if (x % every == 0) {
            buffer_format(&line, "%*s%d",
                          map->margin + (x - map->first.x) * map->pitch - (int)line.length, "", x);
        }
    }
    terminal_add_toned(map->terminal, map->text, TONE_FAINT, buffer_text(&line));
    buffer_add_char(map->text, '\n');
    buffer_free(&line);
}

static void add_links_below(struct text_map *map, int y)
{
    int gap = map->margin;
    for (struct position at = {map->first.x, y}; at.x <= map->last.x; at.x++) {
        const char *link = arrow(map, at, DIRECTION_SOUTH);
        if (link != NULL) {
            buffer_format(map->text, "%*s%s", gap, "", link);
            gap = -1;
        }
        gap += map->pitch;
    }
    buffer_add_char(map->text, '\n');
}

/* Adds one entry of the legend, starting a new line if it would not fit. Empties `meaning`. */
static void add_entry(struct text_map *map, int *column, const char *symbol, struct buffer *meaning)
{
    int width = 2 + utf8_text_width(buffer_text(meaning));
    if (*column > 0 && *column + MARGIN + width >= map->columns) {
        buffer_add_char(map->text, '\n');
        *column = 0;
    }
    int gap = *column > 0 ? MARGIN + 1 : number_min(map->margin, MARGIN);
    buffer_format(map->text, "%*s%s %s", gap, "", symbol, buffer_text(meaning));
    *column += gap + width;
    buffer_truncate(meaning, 0);
}

static void add_legend(struct text_map *map)
{
    const struct world *rules = view_rules(hunt_view(map->hunt));
    struct buffer symbol = {0};
    struct buffer meaning = {0};
    int column = 0;
    buffer_add_char(map->text, '\n');
    say(map->hunt, &meaning, map->mark_meaning, NULL);
    add_entry(map, &column, (char[]){SYMBOL_PLAYER, '\0'}, &meaning);
    for (int i = 0; i < rules->land_count; i++) {
        if (map->shown[i]) {
            buffer_truncate(&symbol, 0);
            add_symbol(map, &symbol, &rules->lands[i]);
            narrate_land(map->hunt, &meaning, &rules->lands[i]);
            add_entry(map, &column, buffer_text(&symbol), &meaning);
        }
    }
    const struct {
        const char *symbol;
        enum phrase phrase;
        bool used;
    } marks[] = {
        {START, PHRASE_LEGEND_START, map->started},
        {(char[]){tile_shade(hunt_world(map->hunt)), '\0'}, PHRASE_LEGEND_POSSIBLE, map->shaded},
        {CROSS, PHRASE_LEGEND_CROSSED, map->crossed},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i].used) {
            say(map->hunt, &meaning, marks[i].phrase, NULL);
            add_entry(map, &column, marks[i].symbol, &meaning);
        }
    }
    buffer_add_char(map->text, '\n');
    buffer_free(&symbol);
    buffer_free(&meaning);
}

static void draw(struct text_map *map)
{
    if (map->axes) {
        add_column_numbers(map);
    }
    for (int y = map->first.y; y <= map->last.y; y++) {
        add_row(map, y);
        if (map->trail != NULL && y < map->last.y) {
            add_links_below(map, y);
        }
    }
    add_legend(map);
    if (map->partial) {
        say_line(map->hunt, map->text, PHRASE_MAP_PART,
                 WITH(say_position(map->first).text, say_position(map->last).text));
    }
}

static struct text_map begin(const struct hunt *hunt, const struct terminal *terminal,
                             struct buffer *text)
{
    struct text_map map = {
        .hunt = hunt,
        .terminal = terminal,
        .text = text,
        .mark = view_rules(hunt_view(hunt))->start,
        .mark_meaning = PHRASE_LEGEND_START,
        .columns = terminal->columns > 0 ? terminal->columns : USUAL_COLUMNS,
        .margin = MARGIN,
        .pitch = 2,
    };
    frame(&map, map.mark, WORLD_MAX_SIDE, WORLD_MAX_SIDE);
    return map;
}

static int cells_across(const struct text_map *map, int pitch)
{
    return (map->columns - map->margin) / pitch;
}

/* Shading counts once it narrows the search to half of the map. */
static bool is_all_fog(const struct text_map *map, int y)
{
    const struct world *rules = view_rules(hunt_view(map->hunt));
    bool narrowed =
        2 * insight_whereabouts(hunt_insight(map->hunt))->count <= rules->width * rules->height;
    for (struct position at = {map->first.x, y}; at.x <= map->last.x; at.x++) {
        struct tile tile = tile_at(map->hunt, at);
        if (tile.land != NULL || (tile.shaded && narrowed)) {
            return false;
        }
    }
    return true;
}

/* Rows of nothing but fog would push a turn's words off a terminal. One is kept each side. */
static void trim_fog(struct text_map *map)
{
    while (is_all_fog(map, map->first.y) && is_all_fog(map, map->first.y + 1)) {
        map->first.y++;
    }
    while (is_all_fog(map, map->last.y) && is_all_fog(map, map->last.y - 1)) {
        map->last.y--;
    }
}

void text_map_add_explored(const struct hunt *hunt, const struct terminal *terminal,
                           struct buffer *text, bool trimmed)
{
    struct text_map map = begin(hunt, terminal, text);
    map.mark = player_position(view_player(hunt_view(hunt)));
    map.mark_meaning = PHRASE_LEGEND_YOU;
    map.axes = true;
    map.margin += (int)strlen(numeral(view_rules(hunt_view(hunt))->height - 1).text);
    map.pitch += view_rules(hunt_view(hunt))->fair;
    frame(&map, map.mark, cells_across(&map, map.pitch), EXPLORED_ROWS);
    if (trimmed) {
        trim_fog(&map);
    }
    draw(&map);
}

void text_map_add_route(const struct hunt *hunt, const struct terminal *terminal,
                        struct buffer *text, const struct trail *trail)
{
    struct text_map map = begin(hunt, terminal, text);
    bool moved = trail->length > 0;
    map.trail = moved ? trail : NULL;
    if (moved && trail->width <= cells_across(&map, 4)) {
        map.pitch = 4; /* with a line of arrows between the rows, this looks square */
    }
    if (terminal->present && trail->width > cells_across(&map, map.pitch)) {
        frame(&map, trail->end, cells_across(&map, map.pitch), ROUTE_ROWS);
    }
    draw(&map);
}

void text_map_add_whole(const struct hunt *hunt, const struct terminal *terminal,
                        struct buffer *text)
{
    struct text_map map = begin(hunt, terminal, text);
    if (!terminal->present || view_rules(hunt_view(hunt))->width > cells_across(&map, map.pitch)) {
        map.margin = 0;
        map.pitch = 1;
    } else if (view_rules(hunt_view(hunt))->width <= cells_across(&map, 3)) {
        map.pitch += view_rules(hunt_view(hunt))->fair;
    }
    draw(&map);
}
