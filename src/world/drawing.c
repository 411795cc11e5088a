/* Reading a map drawn in symbols. */
#include "world/drawing.h"

#include <string.h>

#include "base/utf8.h"
#include "world/value.h"

struct row {
    const char *text;
    size_t length;
    struct place place; /* of its first symbol */
    bool verbatim;      /* the source holds it just so, from that place on */
};

struct rows {
    struct row items[WORLD_MAX_SIDE + 1]; /* one too many is enough to refuse */
    int count;
};

/* White space at the end of a row cannot be seen, so it does not count. */
static void add_row(struct rows *rows, const char *text, size_t length, struct place near)
{
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
        length--;
    }
    if (length > 0 && rows->count <= WORLD_MAX_SIDE) {
        struct place place = place_at_offset(near, near.offset + strspn(place_text(near), " "));
        bool verbatim = strncmp(place_text(place), text, length) == 0;
        rows->items[rows->count++] = (struct row){text, length, place, verbatim};
    }
}

static struct place past_quote(const struct node *node)
{
    return place_at_offset(node->place, node->place.offset + (node->style == STYLE_QUOTED));
}

static void split_block(struct rows *rows, const struct node *node)
{
    struct place place = past_quote(node);
    for (const char *text = node->text; text < node->text + node->length;) {
        const char *end = memchr(text, '\n', (size_t)(node->text + node->length - text));
        end = end != NULL ? end : node->text + node->length;
        if (node->style == STYLE_LITERAL) {
            place = place_at_line(place, place.line + 1, 1);
        }
        add_row(rows, text, (size_t)(end - text), place);
        text = end + 1;
    }
}

static bool split_rows(struct report *report, const struct node *node, struct rows *rows)
{
    const struct key *key = &world_keys[KEY_LAYOUT];
    if (node->kind != NODE_LIST) {
        if (!value_expect_scalar(report, key, node)) {
            return false;
        }
        split_block(rows, node);
        return true;
    }
    bool good = true;
    for (size_t i = 0; i < node->count; i++) {
        const struct node *row = node->entries[i].value;
        good &= value_expect_scalar(report, key, row);
        add_row(rows, row->text, row->length, past_quote(row));
    }
    return good;
}

static struct place place_in_row(const struct row *row, size_t x)
{
    return place_at_offset(row->place, row->place.offset + (row->verbatim ? x : 0));
}

static void report_symbol(struct report *report, const struct scenario *scenario,
                          const struct row *row, size_t x)
{
    const char *end = row->text + x;
    if (utf8_is_space(utf8_next(&end))) {
        report_error(report, place_in_row(row, x), "a drawn map cannot hold a space");
        report_help(report, "write 'layout: |' and then the rows, one symbol for each cell");
        return;
    }
    report_error(report, place_in_row(row, x), "no land has the symbol '%.*s'",
                 (int)(end - row->text - (ptrdiff_t)x), row->text + x);
    struct buffer known = {0};
    for (int i = 0; i < scenario->world.land_count; i++) {
        buffer_separate(&known, ", ");
        buffer_format(&known, "%c %s", scenario->looks[i].symbol, scenario->lands[i].name);
    }
    report_help(report, "give it to a land with 'symbol', or use one of: %s", buffer_text(&known));
    buffer_free(&known);
}

/* Reports each unknown symbol once, where it is first drawn. */
static bool check_symbols(struct report *report, const struct scenario *scenario,
                          const struct rows *rows)
{
    bool met[UINT8_MAX + 1] = {[SYMBOL_PLAYER] = true};
    bool good = true;
    for (int y = 0; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        for (size_t x = 0; x < row->length; x++) {
            char symbol = row->text[x];
            if (!met[(unsigned char)symbol] && scenario_land_of(scenario, symbol) == NULL) {
                if (x == 0 || !utf8_is_continuation(symbol)) {
                    report_symbol(report, scenario, row, x);
                }
                good = false;
            }
            met[(unsigned char)symbol] = true;
        }
    }
    return good;
}

static bool check_shape(struct report *report, const struct node *node, const struct rows *rows)
{
    if (rows->count == 0 || rows->count > WORLD_MAX_SIDE ||
        rows->items[0].length > WORLD_MAX_SIDE) {
        report_error(report, node->place, "this map is %s",
                     rows->count == 0 ? "empty" : "too large");
        report_help(report, "draw 1 to %d rows of 1 to %d symbols", WORLD_MAX_SIDE, WORLD_MAX_SIDE);
        return false;
    }
    bool good = true;
    size_t width = rows->items[0].length;
    for (int y = 1; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        if (row->length != width) {
            report_error(report, place_in_row(row, row->length < width ? row->length : width),
                         "this row is %zu wide, but the first is %zu", row->length, width);
            report_help(report, "make all the rows the same length");
            good = false;
        }
    }
    return good;
}

static bool take_mark(struct report *report, struct drawing *drawing, struct position position,
                      struct place place)
{
    if (drawing->marked) {
        report_error(report, place, "a second '@': line %d already marks the start",
                     drawing->mark_place.line);
        report_help(report, "keep one of the two");
        return false;
    }
    drawing->marked = true;
    drawing->mark = position;
    drawing->mark_place = place;
    return true;
}

static bool fill(struct reading reading, const struct scenario *scenario, const struct rows *rows,
                 struct drawing *drawing)
{
    uint8_t lands[UINT8_MAX + 1] = {0};
    for (int i = 0; i < scenario->world.land_count; i++) {
        lands[(unsigned char)scenario->looks[i].symbol] = (uint8_t)i;
    }
    *drawing = (struct drawing){.width = (int)rows->items[0].length, .height = rows->count};
    drawing->cells = arena_allocate(reading.arena, rows->items[0].length, (size_t)rows->count);
    for (int y = 0; y < drawing->height; y++) {
        const struct row *row = &rows->items[y];
        for (int x = 0; x < drawing->width; x++) {
            drawing->cells[y * drawing->width + x] = lands[(unsigned char)row->text[x]];
            if (row->text[x] == SYMBOL_PLAYER &&
                !take_mark(reading.report, drawing, (struct position){x, y},
                           place_in_row(row, (size_t)x))) {
                return false;
            }
        }
    }
    return true;
}

bool drawing_read(struct reading reading, const struct scenario *scenario, const struct node *node,
                  struct drawing *drawing)
{
    struct rows rows;
    rows.count = 0;
    if (!split_rows(reading.report, node, &rows)) {
        return false;
    }
    bool known = check_symbols(reading.report, scenario, &rows);
    bool even = check_shape(reading.report, node, &rows);
    return known && even && fill(reading, scenario, &rows, drawing);
}
