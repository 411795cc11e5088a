/* Turning a file's bytes into text. */
#include "source/decode.h"

#include <stdbool.h>
#include <string.h>

#include "base/utf8.h"

enum encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 };

struct reader {
    enum encoding encoding;
    const char *at;
    const char *end;
};

/* Text in Windows-1252 hardly ever holds a valid UTF-8 sequence. A file that has both those and
 * stray bytes is damaged UTF-8, and guessing would garble it. */
static enum encoding guess_narrow(const char *bytes, const char *end)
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
static enum encoding guess_encoding(const char *bytes, size_t length)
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

static int32_t next_unit(struct reader *reader)
{
    if (reader->end - reader->at < 2) {
        return UTF8_INVALID;
    }
    int32_t first = (unsigned char)*reader->at++;
    int32_t second = (unsigned char)*reader->at++;
    return reader->encoding == UTF_16_BIG ? first << 8 | second : second << 8 | first;
}

static int32_t next_utf16(struct reader *reader)
{
    int32_t high = next_unit(reader);
    if (high < 0xd800 || high > 0xdfff) {
        return high;
    }
    int32_t low = next_unit(reader);
    if (high > 0xdbff || low < 0xdc00 || low > 0xdfff) {
        return UTF8_INVALID;
    }
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

/* Windows-1252 is the first 256 characters of Unicode, but for the bytes 0x80 to 0x9f. */
static int32_t next_windows_1252(struct reader *reader)
{
    static const int32_t differences[] = {
        0x20ac, -1,     0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, -1,     0x017d, -1,     -1,     0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, -1,     0x017e, 0x0178,
    };
    int32_t byte = (unsigned char)*reader->at++;
    return byte >= 0x80 && byte < 0xa0 ? differences[byte - 0x80] : byte;
}

static int32_t next_character(struct reader *reader)
{
    if (reader->encoding == UTF_8) {
        return utf8_next(&reader->at);
    }
    return reader->encoding == WINDOWS_1252 ? next_windows_1252(reader) : next_utf16(reader);
}

static bool ends_line(int32_t character)
{
    return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

struct decoding decode(const char *bytes, size_t length, struct buffer *text)
{
    struct reader reader = {guess_encoding(bytes, length), bytes, bytes + length};
    struct decoding decoding = {.result = DECODE_OK};
    int32_t previous = 0;
    while (reader.at < reader.end) {
        int32_t character = next_character(&reader);
        if (reader.encoding == WINDOWS_1252 && character >= 0x80 && decoding.result == DECODE_OK) {
            decoding = (struct decoding){.result = DECODE_GUESSED, .offset = text->length};
        }
        if (character == '\t' || !utf8_is_control(character)) {
            utf8_add(text, character);
        } else if (ends_line(character)) {
            buffer_add(text, character == '\n' && previous == '\r' ? "" : "\n");
        } else if (character != UTF8_BYTE_ORDER_MARK) {
            enum decode_result result = character == UTF8_INVALID ? DECODE_INVALID : DECODE_CONTROL;
            return (struct decoding){result, text->length, character};
        }
        previous = character;
    }
    return decoding;
}
