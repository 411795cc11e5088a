/* Locations in a decoded file. */
#include "load/source/location.h"

#include <string.h>

#include "base/utf8.h"

struct location location_of_file(const struct source *source)
{
    return (struct location){.source = source};
}

struct location location_of_start(const struct source *source)
{
    return (struct location){.source = source, .line = 1, .column = 1};
}

struct location location_for_user(struct location location)
{
    const struct source *source = location.source;
    if (source == NULL || source->part_count == 0 || location.line == 0) {
        return location;
    }
    size_t part = source->part_count - 1;
    while (part > 0 && source->parts[part].offset > location.offset) {
        part--;
    }
    return source->parts[part].origin;
}

const char *location_text(struct location location)
{
    return location.source->text + location.offset;
}

static void advance(struct location *location)
{
    const char *text = location_text(*location);
    if (utf8_next(&text) == '\n') {
        location->line++;
        location->column = 0;
    }
    location->column++;
    location->offset = (size_t)(text - location->source->text);
}

struct location location_at_offset(struct location from, size_t offset)
{
    struct location location = from.offset <= offset ? from : location_of_start(from.source);
    while (location.offset < offset && location.offset < location.source->length) {
        advance(&location);
    }
    return location;
}

struct location location_after(struct location from, size_t bytes)
{
    return location_at_offset(from, from.offset + bytes);
}

/* The start of a line that is not after `from`. */
static struct location go_back(struct location from, int line)
{
    const char *text = from.source->text;
    for (; from.offset > 0; from.offset--) {
        if (text[from.offset - 1] == '\n') {
            if (from.line == line) {
                break;
            }
            from.line--;
        }
    }
    from.column = 1;
    return from;
}

struct location location_at_line(struct location from, int line, int column)
{
    bool behind = line < from.line || (line == from.line && column < from.column);
    struct location location = behind ? go_back(from, line) : from;
    while (
        location.offset < location.source->length &&
        (location.line < line || (location.column < column && *location_text(location) != '\n'))) {
        advance(&location);
    }
    return location;
}

struct location location_later(struct location a, struct location b)
{
    if (a.source == NULL || b.source == NULL) {
        return a.source != NULL ? a : b;
    }
    if (a.source != b.source) {
        return a.source->order > b.source->order ? a : b;
    }
    return a.offset > b.offset ? a : b;
}

struct source *source_of_text(struct arena *arena, const char *name, const char *text)
{
    struct source *source = arena_allocate(arena, 1, sizeof *source);
    source->name = arena_copy(arena, name, strlen(name));
    source->length = strlen(text);
    source->text = arena_copy(arena, text, source->length);
    return source;
}
