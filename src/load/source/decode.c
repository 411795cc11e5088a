/* Turning a file's bytes into text. */
#include "load/source/decode.h"

#include <string.h>

#include "base/utf8.h"
#include "load/source/source.h"

static bool ends_line(int32_t character)
{
    return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

static struct location end_of(const struct source *source)
{
    return location_at_offset(location_of_start(source), source->length);
}

static void report_character(struct diagnostics *diagnostics, const struct source *source,
                             int32_t character)
{
    if (character == UTF8_INVALID) {
        report_error(diagnostics, end_of(source), "the bytes here are not UTF-8");
        report_help(diagnostics, "save it as UTF-8");
    } else {
        report_error(diagnostics, end_of(source), "a control character (U+%04X) is not allowed",
                     (unsigned)character);
        report_help(diagnostics, "if it is not meant, delete it; and save it as UTF-8");
    }
}

struct source *source_decode(struct parse_context context, const char *name, const char *bytes,
                             size_t length)
{
    struct source *source = source_of_text(context.arena, name, "");
    source->text = arena_allocate(context.arena, length + 1, 1);
    int32_t previous = 0;
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        const char *start = at;
        int32_t character = utf8_next(&at);
        if (character == '\t' || !utf8_is_control(character)) {
            memcpy(&source->text[source->length], start, (size_t)(at - start));
            source->length += (size_t)(at - start);
        } else if (ends_line(character) && (character != '\n' || previous != '\r')) {
            source->text[source->length++] = '\n';
        } else if (!ends_line(character) && character != UTF8_BYTE_ORDER_MARK) {
            report_character(context.diagnostics, source, character);
            return NULL;
        }
        previous = character;
    }
    return source;
}
