/* Turning a file's bytes into text. */
#include "load/source/decode.h"

#include "base/utf8.h"
#include "load/source/source.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

static bool ends_line(int32_t character)
{
    return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

struct decoded source_decode_loosely(struct arena *arena, const char *name, const char *bytes,
                                     size_t length)
{
    struct decoded decoded = {source_of_text(arena, name, ""), .flawed = false};
    struct buffer text = {0};
    int32_t previous = 0;
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        const char *start = at;
        int32_t character = utf8_next(&at);
        if (character == '\t' || !utf8_is_control(character)) {
            buffer_add_bytes(&text, start, (size_t)(at - start));
        } else if (ends_line(character) && (character != '\n' || previous != '\r')) {
            buffer_add_char(&text, '\n');
        } else if (!ends_line(character) && character != UTF8_BYTE_ORDER_MARK) {
            decoded = decoded.flawed
                          ? decoded
                          : (struct decoded){decoded.source, true, text.length, character};
            utf8_add(&text, REPLACEMENT_CHARACTER);
        }
        previous = character;
    }
    decoded.source->length = text.length;
    decoded.source->text = arena_keep(arena, &text);
    return decoded;
}

struct location decoded_flaw(struct decoded decoded)
{
    return location_at_offset(location_of_start(decoded.source), decoded.flaw_offset);
}

struct source *decoded_if_sound(struct diagnostics *diagnostics, struct decoded decoded)
{
    if (!decoded.flawed) {
        return decoded.source;
    }
    decoded.source->text[decoded.flaw_offset] = '\0'; /* What follows may be no text at all. */
    if (decoded.flaw == UTF8_INVALID) {
        report_error(diagnostics, decoded_flaw(decoded), "the bytes here are not UTF-8");
        report_help(diagnostics, "save it as UTF-8");
    } else {
        report_error(diagnostics, decoded_flaw(decoded),
                     "a control character (U+%04X) is not allowed", (unsigned)decoded.flaw);
        report_help(diagnostics, "if it is not meant, delete it; and save it as UTF-8");
    }
    return NULL;
}

struct source *source_decode(struct parse_context context, const char *name, const char *bytes,
                             size_t length)
{
    return decoded_if_sound(context.diagnostics,
                            source_decode_loosely(context.arena, name, bytes, length));
}
