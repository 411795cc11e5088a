/* UTF-8. */
#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

#include "base/memory.h"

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

bool utf8_joins(int32_t before, int32_t after, int32_t *state)
{
    return !utf8proc_grapheme_break_stateful(before, after, state);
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

/* Land names are lowered with this, and their order shapes the map: the table must not change. */
static int32_t lower(int32_t character)
{
    static const struct {
        int32_t first, last, stride, shift;
    } capitals[] = {
        {'A', 'Z', 1, 32},     {0xc0, 0xd6, 1, 32},     {0xd8, 0xde, 1, 32},
        {0x100, 0x12e, 2, 1},  {0x132, 0x136, 2, 1},    {0x139, 0x147, 2, 1},
        {0x14a, 0x176, 2, 1},  {0x178, 0x178, 1, -121}, {0x179, 0x17d, 2, 1},
        {0x1a0, 0x1a0, 1, 1},  {0x1af, 0x1af, 1, 1},    {0x218, 0x21a, 2, 1},
        {0x386, 0x386, 1, 38}, {0x388, 0x38a, 1, 37},   {0x38c, 0x38c, 1, 64},
        {0x38e, 0x38f, 1, 63}, {0x391, 0x3a1, 1, 32},   {0x3a3, 0x3ab, 1, 32},
        {0x400, 0x40f, 1, 80}, {0x410, 0x42f, 1, 32},   {0x48a, 0x4be, 2, 1},
        {0x4d0, 0x52e, 2, 1},  {0x1e00, 0x1e94, 2, 1},  {0x1ea0, 0x1efe, 2, 1},
    };
    for (size_t i = 0; i < COUNT_OF(capitals) && character >= capitals[i].first; i++) {
        if (character <= capitals[i].last &&
            (character - capitals[i].first) % capitals[i].stride == 0) {
            return character + capitals[i].shift;
        }
    }
    return character;
}

char *utf8_lowered(struct arena *arena, const char *text)
{
    struct buffer lowered = {0};
    while (*text != '\0') {
        int32_t character = utf8_next(&text);
        if (character == UTF8_INVALID) {
            buffer_add_char(&lowered, text[-1]);
        } else {
            utf8_add(&lowered, lower(character));
        }
    }
    return arena_keep(arena, &lowered);
}

bool utf8_lowers_to(const char *text, const char *lowered)
{
    while (*text != '\0') {
        if (lower(utf8_next(&text)) != utf8_next(&lowered)) {
            return false;
        }
    }
    return *lowered == '\0';
}

/* A text in one case and one Unicode form, and without its accents unless `marks` are kept. */
static const char *fold(struct arena *arena, const char *text, bool marks)
{
    enum { DOTLESS_I = 0x131 };
    utf8proc_uint8_t *mapped = NULL;
    int options = UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                  (marks ? 0 : UTF8PROC_STRIPMARK);
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, (utf8proc_option_t)options);
    if (mapped == NULL) {
        return text; /* What is not UTF-8 matches only itself. */
    }
    struct buffer folded = {0};
    for (const char *at = arena_adopt(arena, mapped); *at != '\0';) {
        int32_t character = utf8_next(&at);
        utf8_add(&folded, character == DOTLESS_I && !marks ? 'i' : character);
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

int32_t utf8_fold_key(int32_t character)
{
    return utf8proc_tolower(character);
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
