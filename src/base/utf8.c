/* Decoding, measuring, comparing and escaping UTF-8 text. */
#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

int32_t utf8_next(const char **text)
{
    int32_t character = (unsigned char)**text;
    utf8proc_ssize_t length =
        character < 0x80 ? 1 : utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : UTF8_INVALID;
}

void utf8_add(struct buffer *buffer, int32_t character)
{
    uint8_t bytes[4];
    buffer_add_bytes(buffer, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
}

bool utf8_is_one_character(const char *text)
{
    int32_t state = 0;
    for (int32_t before = utf8_next(&text); *text != '\0';) {
        int32_t after = utf8_next(&text);
        if (utf8proc_grapheme_break_stateful(before, after, &state)) {
            return false;
        }
        before = after;
    }
    return true;
}

bool utf8_is_control(int32_t character)
{
    bool separator = character == 0x2028 || character == 0x2029;
    bool reserved = character == UTF8_BYTE_ORDER_MARK || character == 0xfffe || character == 0xffff;
    return character < ' ' || (character >= 0x7f && character < 0xa0) || separator || reserved;
}

bool utf8_is_space(int32_t character)
{
    bool typographic = (character >= 0x2000 && character <= 0x200b) || character == 0x202f;
    return character == ' ' || (character >= '\t' && character <= '\r') || character == 0xa0 ||
           character == 0x3000 || typographic;
}

bool utf8_is_printable(const char *text)
{
    while (*text != '\0') {
        if (utf8_is_control(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

bool utf8_is_known(int32_t character)
{
    return wcwidth((wchar_t)character) >= 0;
}

int utf8_width(int32_t character)
{
    int width = wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

int utf8_text_width(const char *text)
{
    int width = 0;
    while (*text != '\0') {
        width += utf8_width(utf8_next(&text));
    }
    return width;
}

char *utf8_trimmed(struct arena *arena, const char *text)
{
    const char *first = NULL;
    const char *end = NULL;
    while (*text != '\0') {
        const char *at = text;
        if (!utf8_is_space(utf8_next(&text))) {
            first = first != NULL ? first : at;
            end = text;
        }
    }
    return first != NULL ? arena_copy(arena, first, (size_t)(end - first))
                         : arena_copy(arena, "", 0);
}

int32_t utf8_lower(int32_t character)
{
    return utf8proc_tolower(character);
}

char *utf8_lowered(struct arena *arena, const char *text)
{
    struct buffer lowered = {0};
    while (*text != '\0') {
        int32_t character = utf8_next(&text);
        if (character == UTF8_INVALID) {
            buffer_add_char(&lowered, text[-1]);
        } else {
            utf8_add(&lowered, utf8_lower(character));
        }
    }
    return arena_keep(arena, &lowered);
}

/* A text in one case and one Unicode form, and without its accents unless `marks` are kept. The
 * form is the decomposed one, so that the page need not download the tables for composing. */
static const char *fold(struct arena *arena, const char *text, bool marks)
{
    enum { DOTLESS_I = 0x131 };
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    utf8proc_option_t options =
        (utf8proc_option_t)(UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                            UTF8PROC_CASEFOLD | (marks ? 0 : UTF8PROC_STRIPMARK));
    utf8proc_ssize_t count = utf8proc_decompose(bytes, 0, NULL, 0, options);
    if (count < 0) {
        return text; /* What is not UTF-8 matches only itself. */
    }
    int32_t *characters = arena_allocate(arena, (size_t)count + 1, sizeof *characters);
    struct buffer folded = {0};
    utf8proc_decompose(bytes, 0, characters, count, options);
    for (const int32_t *at = characters; *at != 0; at++) {
        utf8_add(&folded, *at == DOTLESS_I && !marks ? 'i' : *at);
    }
    return arena_keep(arena, &folded);
}

bool utf8_holds(const char *text, const char *words)
{
    struct arena arena = {0};
    const char *wanted = fold(&arena, utf8_trimmed(&arena, words), false);
    bool held = strstr(fold(&arena, text, false), wanted) != NULL;
    arena_free(&arena);
    return held;
}

void utf8_add_escaped(struct buffer *buffer, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        const char *at = bytes;
        if (!utf8_is_control(utf8_next(&bytes))) {
            buffer_add_bytes(buffer, at, (size_t)(bytes - at));
            continue;
        }
        for (; at < bytes; at++) {
            buffer_format(buffer, "\\x%02x", (unsigned char)*at);
        }
    }
}

char *utf8_escaped(struct arena *arena, const char *text)
{
    struct buffer escaped = {0};
    utf8_add_escaped(&escaped, text, strlen(text));
    return arena_keep(arena, &escaped);
}

struct excerpt utf8_excerpt(const char *text)
{
    struct excerpt excerpt = {{0}};
    struct buffer escaped = {0};
    utf8_add_escaped(&escaped, text, strnlen(text, sizeof excerpt.text));
    if (escaped.length >= sizeof excerpt.text) {
        size_t length = sizeof excerpt.text - sizeof "...";
        while (utf8_is_continuation(escaped.bytes[length])) {
            length--;
        }
        buffer_truncate(&escaped, length);
        buffer_add(&escaped, "...");
    }
    memcpy(excerpt.text, buffer_text(&escaped), escaped.length);
    buffer_free(&escaped);
    return excerpt;
}

bool utf8_begins_with_odd_space(const char *text)
{
    int32_t character = utf8_next(&text);
    return character >= 0x80 && utf8_is_space(character);
}

bool utf8_is_alike(const char *a, const char *b, bool marks)
{
    struct arena arena = {0};
    bool alike = strcmp(fold(&arena, a, marks), fold(&arena, b, marks)) == 0;
    arena_free(&arena);
    return alike;
}

const char *utf8_fitted(struct arena *arena, const char *text, int columns)
{
    const char *dots = utf8_text_width(text) > columns && columns > 3 ? "..." : "";
    const char *end = text;
    int room = columns - (int)strlen(dots);
    for (const char *next = text; *next != '\0'; end = next) {
        int width = utf8_width(utf8_next(&next));
        if (width > room) {
            break;
        }
        room -= width;
    }
    return arena_format(arena, "%.*s%s%*s", (int)(end - text), text, dots, room > 0 ? room : 0, "");
}

const char *utf8_capitalized(struct arena *arena, const char *text)
{
    utf8proc_uint8_t first[5] = {0};
    utf8proc_encode_char(utf8proc_totitle(*text != '\0' ? utf8_next(&text) : 0), first);
    return arena_format(arena, "%s%s", (const char *)first, text);
}
