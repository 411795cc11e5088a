/* Places in a decoded file. */
#include "source/location.h"

#include "base/utf8.h"

struct place place_of_file(const struct source *source)
{
    return (struct place){.source = source};
}

struct place place_of_start(const struct source *source)
{
    return (struct place){.source = source, .line = 1, .column = 1};
}

const char *place_text(struct place place)
{
    return place.source->text + place.offset;
}

static void advance(struct place *place)
{
    const char *text = place_text(*place);
    if (utf8_next(&text) == '\n') {
        place->line++;
        place->column = 0;
    }
    place->column++;
    place->offset = (size_t)(text - place->source->text);
}

struct place place_at_offset(struct place from, size_t offset)
{
    struct place place = from.offset <= offset ? from : place_of_start(from.source);
    while (place.offset < offset && place.offset < place.source->length) {
        advance(&place);
    }
    return place;
}

/* The start of a line that is not after `from`. */
static struct place go_back(struct place from, int line)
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

struct place place_at_line(struct place from, int line, int column)
{
    bool behind = line < from.line || (line == from.line && column < from.column);
    struct place place = behind ? go_back(from, line) : from;
    while (place.offset < place.source->length &&
           (place.line < line || (place.column < column && *place_text(place) != '\n'))) {
        advance(&place);
    }
    return place;
}

struct place place_later(struct place a, struct place b)
{
    if (a.source == NULL || b.source == NULL) {
        return a.source != NULL ? a : b;
    }
    if (a.source != b.source) {
        return a.source->order > b.source->order ? a : b;
    }
    return a.offset > b.offset ? a : b;
}
