/* Turning a file's bytes into text. */
#include "source/decode.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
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

/* Returns the bytes as UTF-8, for the caller to free(). Where iconv stops, so does the text, with a
 * byte that is no character. */
static char *convert(const char *encoding, const char *bytes, size_t *length)
{
    size_t room = 3 * *length;
    char *text = memory_allocate(room + 2, 1);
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

struct decoding decode(const char *bytes, size_t length, struct buffer *text)
{
    const char *encoding = guess_encoding(bytes, length);
    char *converted = encoding != UTF_8 ? convert(encoding, bytes, &length) : NULL;
    const char *at = converted != NULL ? converted : bytes;
    struct decoding decoding = {.result = DECODE_OK};
    int32_t previous = 0;
    for (const char *end = at + length; at < end;) {
        const char *start = at;
        int32_t character = utf8_next(&at);
        if (encoding == WINDOWS_1252 && character >= 0x80 && decoding.result == DECODE_OK) {
            decoding = (struct decoding){.result = DECODE_GUESSED, .offset = text->length};
        }
        if (character == '\t' || !utf8_is_control(character)) {
            buffer_add_bytes(text, start, (size_t)(at - start));
        } else if (ends_line(character)) {
            buffer_add(text, character == '\n' && previous == '\r' ? "" : "\n");
        } else if (character != UTF8_BYTE_ORDER_MARK) {
            enum decode_result result = character == UTF8_INVALID ? DECODE_INVALID : DECODE_CONTROL;
            decoding = (struct decoding){result, text->length, character};
            break;
        }
        previous = character;
    }
    free(converted);
    return decoding;
}
