/* Reading a map drawn in symbols. */
#include "load/world/build/drawing.h"

#include <string.h>

#include "base/utf8.h"
#include "engine/grid.h"

struct row {
    const char *text;
    size_t length;
    struct location location; /* of its first symbol */
    bool verbatim;            /* the source holds it just so, from that location on */
};

struct rows {
    struct row items[WORLD_MAX_SIDE + 1]; /* one too many is enough to refuse */
    int count;
};

/* White space at the end of a row cannot be seen, so it does not count. */
static void add_row(struct rows *rows, const char *text, size_t length, struct location near)
{
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
        length--;
    }
    if (length > 0 && rows->count <= WORLD_MAX_SIDE) {
        struct location location = location_after(near, strspn(location_text(near), " "));
        bool verbatim = strncmp(location_text(location), text, length) == 0;
        rows->items[rows->count++] = (struct row){text, length, location, verbatim};
    }
}

static struct location past_quote(const struct node *node)
{
    return location_after(node->location, node->style == STYLE_QUOTED ? 1 : 0);
}

static void split_block(struct rows *rows, const struct node *node)
{
    struct location location = past_quote(node);
    for (const char *text = node->text; text < node->text + node->length;) {
        const char *end = memchr(text, '\n', (size_t)(node->text + node->length - text));
        end = end != NULL ? end : node->text + node->length;
        if (node->style == STYLE_LITERAL) {
            location = location_at_line(location, location.line + 1, 1);
        }
        add_row(rows, text, (size_t)(end - text), location);
        text = end + 1;
    }
}

static bool split_rows(struct diagnostics *diagnostics, const struct key *key,
                       const struct node *node, struct rows *rows)
{
    rows->count = 0;
    if (node->kind != NODE_LIST) {
        if (!value_expect_scalar(diagnostics, key, node)) {
            return false;
        }
        split_block(rows, node);
        return true;
    }
    bool good = true;
    for (size_t i = 0; i < node->count; i++) {
        const struct node *row = node->entries[i].value;
        good &= value_expect_scalar(diagnostics, key, row);
        add_row(rows, row->text, row->length, past_quote(row));
    }
    return good;
}

static struct location location_in_row(const struct row *row, size_t x)
{
    return location_after(row->location, row->verbatim ? x : 0);
}

static const char *advice_on_space(const struct row *row, size_t x)
{
    bool spaced_out = true;
    for (size_t i = 0; i < row->length; i++) {
        spaced_out &= (row->text[i] == ' ') == (i % 2 == 1);
    }
    if (!row->verbatim) {
        return x == 0 ? "indent all the rows alike"
                      : "write 'layout: |', and then each row on a line of its own";
    }
    return spaced_out ? "remove the spaces between the cells"
                      : "a space is no symbol; give the floor one, such as .";
}

static size_t width_of(const struct row *row)
{
    size_t width = 0;
    for (size_t i = 0; i < row->length; i++) {
        width += !utf8_is_continuation(row->text[i]);
    }
    return width;
}

static void report_symbol(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                          const struct row *row, size_t x)
{
    const char *end = row->text + x;
    if (utf8_is_space(utf8_next(&end))) {
        report_error(diagnostics, location_in_row(row, x), "a drawn map cannot hold a space");
        report_help(diagnostics, "%s", advice_on_space(row, x));
        return;
    }
    report_error(diagnostics, location_in_row(row, x), "no land has the symbol '%.*s'",
                 (int)(end - row->text - (ptrdiff_t)x), row->text + x);
    bool ascii = end == row->text + x + 1;
    struct buffer known = {0};
    for (int i = 0; i < loaded->world.land_count; i++) {
        buffer_separate(&known, ", ");
        buffer_format(&known, "%c %s", loaded->appearances[i].symbol, loaded->lands[i].name);
    }
    report_help(diagnostics, "%s one of: %s",
                ascii ? "give it to a land with 'symbol', or use"
                      : "it can only be a land's 'icon', as a symbol is ASCII; draw",
                buffer_text(&known));
    buffer_free(&known);
}

/* Reports each unknown symbol once, where it is first drawn. */
static bool check_symbols(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                          const struct rows *rows)
{
    bool met[UINT8_MAX + 1] = {[SYMBOL_PLAYER] = true};
    bool good = true;
    for (int y = 0; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        for (size_t x = 0; x < row->length; x++) {
            char symbol = row->text[x];
            if (!met[(unsigned char)symbol] && loaded_world_land_of(loaded, symbol) == NULL) {
                if (x == 0 || !utf8_is_continuation(symbol)) {
                    report_symbol(diagnostics, loaded, row, x);
                }
                good = false;
            }
            met[(unsigned char)symbol] = true;
        }
    }
    return good;
}

static bool check_shape(struct diagnostics *diagnostics, const struct node *node,
                        const struct rows *rows)
{
    if (rows->count == 0 || rows->count > WORLD_MAX_SIDE ||
        width_of(&rows->items[0]) > WORLD_MAX_SIDE) {
        report_error(diagnostics, node->location, "this map is %s",
                     rows->count == 0 ? "empty" : "too large");
        report_help(diagnostics, "draw 1 to %d rows of 1 to %d symbols", WORLD_MAX_SIDE,
                    WORLD_MAX_SIDE);
        return false;
    }
    bool good = true;
    size_t width = width_of(&rows->items[0]);
    for (int y = 1; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        if (width_of(row) != width) {
            report_error(diagnostics,
                         location_in_row(row, width_of(row) < width || width_of(row) < row->length
                                                  ? row->length
                                                  : width),
                         "this row is %zu wide, but the first is %zu", width_of(row), width);
            report_help(diagnostics, "make all the rows the same length");
            good = false;
        }
    }
    return good;
}

static bool take_mark(struct diagnostics *diagnostics, struct drawing *drawing,
                      struct position position, struct location location)
{
    if (drawing->marked) {
        report_error(diagnostics, location, "a second '@': line %d already marks the start",
                     drawing->mark_location.line);
        report_help(diagnostics, "keep one of the two");
        return false;
    }
    drawing->marked = true;
    drawing->mark = position;
    drawing->mark_location = location;
    return true;
}

static void put_thing(struct arena *arena, struct drawing *drawing, int cell,
                      const struct land *thing)
{
    if (thing != NULL && drawing->things == NULL) {
        drawing->things = arena_allocate(arena, (size_t)drawing->width * (size_t)drawing->height,
                                         sizeof(const struct land *));
    }
    if (thing != NULL) {
        drawing->things[cell] = thing;
    }
}

static bool fill(struct parse_context context, const struct loaded_world *loaded,
                 const struct rows *rows, struct drawing *drawing)
{
    *drawing = (struct drawing){.width = (int)rows->items[0].length, .height = rows->count};
    drawing->cells = arena_allocate(context.arena, rows->items[0].length, (size_t)rows->count);
    for (int y = 0, cell = 0; y < drawing->height; y++) {
        const struct row *row = &rows->items[y];
        for (int x = 0; x < drawing->width; x++, cell++) {
            struct symbol symbol = loaded->symbols[(unsigned char)row->text[x]];
            drawing->cells[cell] =
                symbol.ground != NULL ? grid_value(&loaded->world, symbol.ground) : GRID_FOG;
            put_thing(context.arena, drawing, cell, symbol.thing);
            if (row->text[x] == SYMBOL_PLAYER &&
                !take_mark(context.diagnostics, drawing, (struct position){x, y},
                           location_in_row(row, (size_t)x))) {
                return false;
            }
        }
    }
    return true;
}

static bool looks_like_row(const struct loaded_world *loaded, const char *text, size_t width)
{
    size_t length = 0;
    while (text[length] == SYMBOL_PLAYER || loaded_world_land_of(loaded, text[length]) != NULL) {
        length++;
    }
    return strchr("\n", text[length + strspn(text + length, " \t")]) != NULL &&
           (length == width || (length > 2 && length + 2 >= width && length <= width + 2));
}

static const char *start_of_line(const char *source, const char *at)
{
    while (at > source && at[-1] != '\n') {
        at--;
    }
    return at;
}

/* YAML takes a line that begins with '#' for a comment, unless it is well inside a block. */
static void warn_of_lost_rows(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                              const struct node *node, size_t width)
{
    const char *source = node->location.source->text;
    const char *end = source + (node->count > 0 ? node->entries[node->count - 1].value : node)->end;
    bool block = node->style == STYLE_LITERAL || node->style == STYLE_FOLDED;
    const char *line = start_of_line(source, block ? end : location_text(node->location));
    for (bool alone = !block && line + strspn(line, " ") == location_text(node->location);
         alone && line > source;) {
        const char *above = start_of_line(source, line - 1);
        alone = above[strspn(above, " ")] == '#';
        line = alone ? above : line;
    }
    for (; *line != '\0'; line += strcspn(line, "\n"), line += *line == '\n') {
        const char *text = line + strspn(line, " ");
        if (line >= end && strchr("#\n", *text) == NULL) {
            return;
        }
        bool inside =
            text < end && node->kind == NODE_SCALAR && text >= location_text(node->location);
        if (*text == '#' && !inside && looks_like_row(loaded, text, width)) {
            report_warning(diagnostics, location_at_offset(node->location, (size_t)(text - source)),
                           "this looks like a row of the map, but YAML takes it for a comment");
            report_help(diagnostics, "%s",
                        block ? "the first row is indented further: indent all the rows alike"
                              : "write 'layout: |', and then each row on a line of its own");
            return;
        }
    }
}

bool drawing_read(struct parse_context context, const struct loaded_world *loaded,
                  const struct node *node, struct drawing *drawing)
{
    struct rows rows;
    if (!split_rows(context.diagnostics, &world_keys[KEY_LAYOUT], node, &rows)) {
        return false;
    }
    bool known = check_symbols(context.diagnostics, loaded, &rows);
    bool even = check_shape(context.diagnostics, node, &rows);
    if (rows.count > 0) {
        warn_of_lost_rows(context.diagnostics, loaded, node, rows.items[0].length);
    }
    return known && even && fill(context, loaded, &rows, drawing);
}

bool drawing_read_things(struct parse_context context, const struct loaded_world *loaded,
                         const struct node *node, struct drawing *drawing)
{
    struct rows rows;
    if (!split_rows(context.diagnostics, &world_keys[KEY_THINGS], node, &rows)) {
        return false;
    }
    for (int y = 0; y < drawing->height; y++) {
        const struct row *row = &rows.items[y];
        if (rows.count != drawing->height || width_of(row) != (size_t)drawing->width) {
            report_error(
                context.diagnostics, rows.count != drawing->height ? node->location : row->location,
                "the things must be %d rows of %d, as the map is", drawing->height, drawing->width);
            report_help(context.diagnostics,
                        "draw a dot, and not a space, wherever there is no thing");
            return false;
        }
        const char *at = row->text;
        for (int cell = y * drawing->width; cell < (y + 1) * drawing->width;
             cell++, utf8_next(&at)) {
            const struct land *thing = loaded->symbols[(unsigned char)*at].thing;
            const struct land *other = drawing->things != NULL ? drawing->things[cell] : NULL;
            if (thing != NULL && other != NULL && other != thing) {
                report_error(context.diagnostics, location_in_row(row, (size_t)(at - row->text)),
                             "the layout has put '%s' on this cell already", other->name);
                report_help(context.diagnostics, "a cell holds one thing, so keep one of the two");
                return false;
            }
            put_thing(context.arena, drawing, cell, thing);
        }
    }
    return true;
}
