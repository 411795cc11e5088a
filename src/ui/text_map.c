/* A map drawn in lines of text. */
#include "ui/text_map.h"

#include <string.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ui/terminal.h"
#include "ui/wrap.h"

enum { MARGIN = 2, EXPLORED_ROWS = 21, ROUTE_ROWS = 40, FEWEST_ROWS = 5, NARROWEST_LEGEND = 30 };

struct text_map {
    struct picture picture;
    const struct terminal *terminal;
    int margin;
    int pitch; /* columns from one cell to the next */
    bool axes;
    bool arrows;        /* the route runs between the cells, on lines of its own */
    bool compact;       /* or else each of its cells is followed by the way in which it is left */
    bool partial;       /* more than fog is left out */
    bool aside;         /* the legend stands to the right of the rows, and not under them */
    const char *legend; /* its lines that are still to be drawn */
    struct buffer text;
};

/* A mark takes the first of its glyphs that is no land's symbol, or else the last. */
const char *text_map_glyph(const struct playthrough *play, enum mark mark)
{
    static const char *const glyphs[MARK_COUNT] = {
        [MARK_PERIL] = "!&$", [MARK_DOUBT] = "?",         [MARK_WARNED] = "\"^_",
        [MARK_START] = ")",   [MARK_POSSIBLE] = ":'`-;?", [MARK_CROSSED] = "x",
        [MARK_STUCK] = "!&x", [MARK_FOUND] = "<{[",       [MARK_BECAUSE] = "\"'`",
        [MARK_FLAG] = "FPH",  [MARK_SAFE] = "_-,",        [MARK_LIT] = "*:;"};
    const char *glyph = glyphs[mark];
    while (glyph != NULL && glyph[1] != '\0' &&
           loaded_world_land_of(play->loaded, *glyph) != NULL) {
        glyph++;
    }
    return glyph != NULL ? arena_copy(play->arena, glyph, 1) : NULL;
}

const char *text_map_label(const struct tile *tile, bool unicode)
{
    bool shows = tile->told != NULL && (unicode || (unsigned char)*tile->told <= '~');
    return tile->label.text[0] == '\0' && shows ? tile->told : tile->label.text;
}

const char *text_map_note(const struct playthrough *play, const struct tile *tile)
{
    if (tile->marks[MARK_PLAYER] || (!tile->marks[MARK_FLAG] && !tile->marks[MARK_SAFE])) {
        return NULL;
    }
    return text_map_glyph(play, tile->marks[MARK_FLAG] ? MARK_FLAG : MARK_SAFE);
}

int text_map_pitch(const struct loaded_world *loaded)
{
    bool labelled = loaded->world.fair;
    for (int i = 0; i < loaded->world.land_count; i++) {
        labelled |= loaded->appears[i] && loaded->lands[i].type->area != NULL;
    }
    return loaded->world.logic ? 4 : 2 + labelled;
}

static int count_columns(const struct text_map *map)
{
    return map->terminal->columns > 0 ? map->terminal->columns : USUAL_COLUMNS;
}

static int cells_across(const struct text_map *map, int pitch)
{
    return (count_columns(map) - map->margin) / pitch;
}

static void add_symbol(const struct text_map *map, struct buffer *text, const struct tile *tile)
{
    const struct loaded_world *loaded = map->picture.play->loaded;
    terminal_add_colored(map->terminal, text, appearance_of(loaded, tile_top(tile))->color,
                         (char[]){loaded_world_symbol(loaded, tile->thing, tile->land), '\0'});
}

/* What follows a cell's symbol, or stands for it in the fog; or NULL. */
static const char *glyph_of(const struct text_map *map, const struct tile *tile)
{
    static const char *const ways[2][DIRECTION_COUNT] = {{"^", "v", "<", ">"},
                                                         {"↑", "↓", "←", "→"}};
    const char *glyph = picture_underfoot(map->picture.play, tile);
    for (int way = 0; map->compact && way < DIRECTION_COUNT; way++) {
        if ((tile->trail >> way & 1) != 0) {
            return tile->trail == 1U << way ? ways[map->terminal->unicode][way] : "+";
        }
    }
    glyph = *glyph != '\0' ? glyph : NULL;
    for (enum mark mark = 0; mark < MARK_COUNT && glyph == NULL; mark++) {
        glyph = tile->marks[mark] && mark != MARK_FLAG && mark != MARK_SAFE
                    ? text_map_glyph(map->picture.play, mark)
                    : NULL;
    }
    return glyph;
}

/* A cell's symbol, and after it any label or mark that there is `room` for. Returns its width. */
static int add_cell(struct text_map *map, const struct tile *tile, int room)
{
    const char *glyph = glyph_of(map, tile);
    const char *note = text_map_note(map->picture.play, tile);
    if (tile_top(tile) == NULL && note == NULL) {
        terminal_add_toned(map->terminal, &map->text, TONE_FAINT, glyph != NULL ? glyph : " ");
        return 1;
    }
    if (tile->marks[MARK_PLAYER]) {
        terminal_add_toned(map->terminal, &map->text, TONE_BOLD, (char[]){SYMBOL_PLAYER, '\0'});
    } else if (note != NULL) {
        terminal_add_toned(map->terminal, &map->text, tile->marks[MARK_FLAG] ? TONE_BAD : TONE_GOOD,
                           note);
    } else {
        add_symbol(map, &map->text, tile);
    }
    bool on_route = map->compact && tile->trail != 0;
    const char *label = text_map_label(tile, map->terminal->unicode);
    bool labelled = (*label != '\0' && !on_route) || glyph == NULL;
    const char *after = labelled ? label : glyph;
    if (tile->told != NULL && *label != '\0' &&
        (tile->marks[MARK_BECAUSE] || tile->marks[MARK_FOUND])) {
        const char *both = arena_format(map->picture.play->arena, "%s%s", label, glyph);
        after = utf8_text_width(both) < room ? both : label;
    }
    after = utf8_text_width(after) < room ? after : "";
    terminal_add_toned(map->terminal, &map->text, labelled || on_route ? TONE_BOLD : TONE_FAINT,
                       after);
    return 1 + utf8_text_width(after);
}

/* The arrow between a cell and the one to its south or east, or NULL if the route has none. */
static const char *arrow(const struct text_map *map, struct position at, enum direction way)
{
    static const char *const arrows[2][2][4] = {
        {{NULL, ">", "<", "-"}, {NULL, "v", "^", "|"}},
        {{NULL, "→", "←", "↔"}, {NULL, "↓", "↑", "↕"}},
    };
    bool south = way == DIRECTION_SOUTH;
    enum direction opposite = south ? DIRECTION_NORTH : DIRECTION_WEST;
    unsigned forth = picture_tile(&map->picture, at).trail >> way & 1;
    unsigned back = picture_tile(&map->picture, position_step(at, way)).trail >> opposite & 1;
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
    struct span across = map->picture.across;
    struct buffer *text = &map->text;
    if (map->axes) {
        terminal_add_toned(map->terminal, text, TONE_FAINT,
                           arena_format(map->picture.play->arena, "%*d ", map->margin - 1, y));
    } else {
        buffer_format(text, "%*s", map->margin, "");
    }
    for (struct position at = {across.first, y}; at.x < across.end; at.x++) {
        struct tile tile = picture_tile(&map->picture, at);
        const char *link =
            map->arrows && at.x + 1 < across.end ? arrow(map, at, DIRECTION_EAST) : NULL;
        int arrow_at = link != NULL ? map->pitch / 2 : map->pitch;
        int width = add_cell(map, &tile, arrow_at);
        buffer_format(text, "%*s", arrow_at - width, "");
        if (link != NULL) {
            buffer_format(text, "%s%*s", link, map->pitch - arrow_at - 1, "");
        }
    }
    if (map->aside) {
        size_t length = strcspn(map->legend, "\n");
        buffer_add_bytes(text, map->legend, length);
        map->legend += length + (map->legend[length] != '\0');
    }
    end_line(text);
}

int text_map_row_number_width(const struct world *world)
{
    return (int)strlen(numeral(world->height - 1).text);
}

bool text_map_numbers_column(struct span across, int pitch, int x)
{
    return x % 2 == 0 || (int)strlen(numeral(across.end - 1).text) < pitch;
}

static void add_column_numbers(struct text_map *map)
{
    struct span across = map->picture.across;
    struct buffer line = {0};
    for (int x = across.first; x < across.end; x++) {
        if (text_map_numbers_column(across, map->pitch, x)) {
            buffer_format(&line, "%*s%d",
                          map->margin + (x - across.first) * map->pitch - (int)line.length, "", x);
        }
    }
    terminal_add_toned(map->terminal, &map->text, TONE_FAINT, buffer_text(&line));
    buffer_add_char(&map->text, '\n');
    buffer_free(&line);
}

static void add_links_below(struct text_map *map, int y)
{
    int gap = map->margin;
    for (struct position at = {map->picture.across.first, y}; at.x < map->picture.across.end;
         at.x++) {
        const char *link = arrow(map, at, DIRECTION_SOUTH);
        if (link != NULL) {
            buffer_format(&map->text, "%*s%s", gap, "", link);
            gap = -1;
        }
        gap += map->pitch;
    }
    buffer_add_char(&map->text, '\n');
}

/* The columns that the rows take up. */
static int measure(const struct text_map *map)
{
    return map->margin + (map->picture.across.end - map->picture.across.first) * map->pitch;
}

/* It lists only what is drawn, as many entries to a line as fit. */
static const char *write_legend(const struct text_map *map)
{
    const struct playthrough *play = map->picture.play;
    struct legend legend = picture_legend(&map->picture);
    struct buffer text = {0};
    int columns = count_columns(map) - (map->aside ? measure(map) : 0);
    int column = 0;
    for (const struct legend_entry *entry = legend.entries; entry < &legend.entries[legend.count];
         entry++) {
        const char *glyph = entry->mark == MARK_COUNT ? "" : text_map_glyph(play, entry->mark);
        glyph = entry->mark == MARK_PLAYER ? "@" : glyph;
        if (!entry->drawn || glyph == NULL) {
            continue;
        }
        int width = 2 + utf8_text_width(entry->meaning);
        if (column > 0 && column + MARGIN + width + map->aside >= columns) {
            buffer_add_char(&text, '\n');
            column = 0;
        }
        int gap = column > 0 ? MARGIN + 1 : number_min(map->margin, MARGIN);
        buffer_format(&text, "%*s%s", gap, "", glyph);
        if (entry->mark == MARK_COUNT) {
            add_symbol(map, &text, &entry->tile);
        }
        buffer_format(&text, " %s", entry->meaning);
        column += gap + width;
    }
    buffer_add_char(&text, '\n');
    if (map->partial) {
        buffer_format(&text, "%*s%s\n", map->aside ? MARGIN : 0, "", picture_part(&map->picture));
    }
    return arena_keep(play->arena, &text);
}

static const char *draw(struct text_map *map)
{
    map->legend = write_legend(map);
    if (map->axes) {
        add_column_numbers(map);
    }
    for (int y = map->picture.down.first; y < map->picture.down.end; y++) {
        add_row(map, y);
        if (map->arrows && y + 1 < map->picture.down.end) {
            add_links_below(map, y);
        }
    }
    buffer_format(&map->text, "%s%s", map->aside ? "" : "\n", map->legend);
    return arena_keep(map->picture.play->arena, &map->text);
}

static void frame(struct text_map *map, int rows)
{
    picture_frame(&map->picture, map->picture.end, cells_across(map, map->pitch), rows);
    map->partial = *picture_part(&map->picture) != '\0';
}

/* Shading counts as more than fog once it narrows the search to half of the map. */
static bool is_all_fog(const struct picture *picture, int y)
{
    const struct world *world = &picture->play->loaded->world;
    int possible = playthrough_knowledge(picture->play)->facts.places;
    bool narrowed = 2 * possible <= world->width * world->height;
    for (struct position at = {picture->across.first, y}; at.x < picture->across.end; at.x++) {
        struct tile tile = picture_tile(picture, at);
        if (tile_top(&tile) != NULL || (tile.marks[MARK_POSSIBLE] && narrowed)) {
            return false;
        }
    }
    return true;
}

const char *text_map_explored(struct picture picture, const struct terminal *terminal, int rows)
{
    const struct world *world = &picture.play->loaded->world;
    struct text_map map = {picture, terminal, .margin = MARGIN + text_map_row_number_width(world),
                           .pitch = text_map_pitch(picture.play->loaded), .axes = true};
    frame(&map, number_max(EXPLORED_ROWS, terminal->rows));
    map.aside = terminal->present && count_columns(&map) - measure(&map) >= NARROWEST_LEGEND;
    const char *text = draw(&map);
    struct span *down = &map.picture.down;
    /* Rows of nothing but fog go first, and then those furthest from the player. */
    while (wrap_count_lines(text, WRAP_NEVER) > rows && down->end - down->first > FEWEST_ROWS) {
        bool fog_above = is_all_fog(&map.picture, down->first);
        bool fog_below = is_all_fog(&map.picture, down->end - 1);
        bool further = map.picture.end.y - down->first >= down->end - map.picture.end.y;
        bool top = fog_above != fog_below ? fog_above : further;
        down->first += top;
        down->end -= !top;
        map.partial |= !fog_above && !fog_below;
        text = draw(&map);
    }
    return text;
}

const char *text_map_route(const struct playthrough *play, const struct terminal *terminal,
                           struct route route, int rows)
{
    const struct world *world = &play->loaded->world;
    bool compact = terminal->present && 2 * world->height > rows;
    struct text_map map = {
        picture_of_route(play, route),          terminal,          MARGIN, .pitch = 2,
        .arrows = route.length > 0 && !compact, .compact = compact};
    if (world->logic) { /* Its review names places. */
        map.axes = true;
        map.margin += text_map_row_number_width(world);
    }
    if (map.arrows && world->width <= cells_across(&map, 4)) {
        map.pitch = 4; /* With a line of arrows between the rows, this looks square. */
    }
    if (compact || (terminal->present && world->width > cells_across(&map, map.pitch))) {
        frame(&map, number_clamp(rows, FEWEST_ROWS, ROUTE_ROWS));
    }
    map.aside = compact && count_columns(&map) - measure(&map) >= NARROWEST_LEGEND;
    return draw(&map);
}

const char *text_map_whole(const struct playthrough *play, const struct terminal *terminal)
{
    const struct world *world = &play->loaded->world;
    struct text_map map = {picture_of_route(play, (struct route){0}), terminal, MARGIN, .pitch = 2};
    if (!terminal->present || world->width > cells_across(&map, map.pitch)) {
        map.margin = 0;
        map.pitch = 1;
    } else if (world->fair && world->width <= cells_across(&map, 3)) {
        map.pitch = 3; /* This leaves room for the labels. */
    }
    return draw(&map);
}
