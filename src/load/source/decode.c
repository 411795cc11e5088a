/* Turning a file's bytes into text. */
#include "load/source/source.h"

#include <iconv.h>
#include <string.h>

#include "base/utf8.h"

static const char UTF_8[] = "UTF-8";
static const char UTF_16_LITTLE[] = "UTF-16LE";
static const char UTF_16_BIG[] = "UTF-16BE";
static const char WINDOWS_1252[] = "WINDOWS-1252";

/* Text in Windows-1252 hardly ever holds a valid UTF-8 sequence. A file that has both those and
 * stray bytes is damaged UTF-8, and guessing would garble it. */
static const char *guess_narrow(const char *bytes, const char *end)
{
    bool invalid = false;
    while (bytes < end) {
        int32_t character = utf8_next(&bytes);
        if (character >= 0x80) {
            return UTF_8;
        }
        invalid |= character == UTF8_INVALID;
    }
    return invalid ? WINDOWS_1252 : UTF_8;
}

/* Without a mark, UTF-16 shows by the zero half of each ASCII character. */
static const char *guess_encoding(const char *bytes, size_t length)
{
    if (strncmp(bytes, "\xff\xfe", 2) == 0) {
        return UTF_16_LITTLE;
    }
    if (strncmp(bytes, "\xfe\xff", 2) == 0) {
        return UTF_16_BIG;
    }
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < length; i++) {
        zeros[i % 2] += bytes[i] == '\0';
    }
    if (zeros[1] > length / 16 + 4 * zeros[0]) {
        return UTF_16_LITTLE;
    }
    if (zeros[0] > length / 16 + 4 * zeros[1]) {
        return UTF_16_BIG;
    }
    return guess_narrow(bytes, bytes + length);
}

/* Returns the bytes as UTF-8. Where iconv stops, so does the text, with a
 * byte that is no character. */
static char *convert(struct arena *arena, const char *encoding, const char *bytes, size_t *length)
{
    size_t room = 3 * *length;
    char *text = arena_allocate(arena, room + 2, 1);
    char *to = text;
    char *from = (char *)(uintptr_t)bytes; /* NOLINT(performance-no-int-to-ptr): iconv only reads */
    iconv_t converter = iconv_open(UTF_8, encoding);
    if ((intptr_t)converter != -1) {
        iconv(converter, &from, length, &to, &room);
        iconv_close(converter);
    }
    *to = *length > 0 ? '\xff' : '\0';
    *length = (size_t)(to - text) + (*length > 0);
    return text;
}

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
        report_error(diagnostics, end_of(source), "the bytes here make no character");
        report_help(diagnostics, "type this character again, and save the file as UTF-8");
    } else {
        report_error(diagnostics, end_of(source), "a control character (U+%04X) is not allowed",
                     (unsigned)character);
        report_help(diagnostics, "delete it, and save the file as plain text in UTF-8");
    }
}

static void warn_of_guess(struct diagnostics *diagnostics, const struct source *source)
{
    size_t ascii = 0;
    while (ascii < source->length && (unsigned char)source->text[ascii] < 0x80) {
        ascii++;
    }
    report_warning(diagnostics, location_at_offset(location_of_start(source), ascii),
                   "this file is not UTF-8; reading it as Windows-1252");
    report_help(diagnostics, "save it as UTF-8, to be sure of characters like this one");
}

struct source *source_decode(struct parse_context context, const char *name, const char *bytes,
                             size_t length)
{
    const char *encoding = guess_encoding(bytes, length);
    const char *at = encoding != UTF_8 ? convert(context.arena, encoding, bytes, &length) : bytes;
    struct source *source = source_of_text(context.arena, name, "");
    source->text = arena_allocate(context.arena, length + 1, 1);
    int32_t previous = 0;
    for (const char *end = at + length; at < end;) {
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
    if (encoding == WINDOWS_1252) {
        warn_of_guess(context.diagnostics, source);
    }
    return source;
}
