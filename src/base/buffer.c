/* A string that grows as text is added to it. */
#include "base/buffer.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Lengthens the text, and returns where the new bytes go. */
static char *extend(struct buffer *buffer, size_t length)
{
    buffer->bytes = memory_grow(buffer->bytes, &buffer->capacity, buffer->length + length + 1, 1);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + buffer->length - length;
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_bytes(struct buffer *buffer, const char *bytes, size_t length)
{
    memcpy(extend(buffer, length), bytes, length);
}

void buffer_add_char(struct buffer *buffer, char character)
{
    *extend(buffer, 1) = character;
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    assert(length >= 0);
    vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
}

void buffer_separate(struct buffer *buffer, const char *separator)
{
    if (buffer->length > 0) {
        buffer_add(buffer, separator);
    }
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes != NULL ? buffer->bytes : "";
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    assert(length <= buffer->length);
    buffer->length = length;
    extend(buffer, 0);
}

char *buffer_release(struct buffer *buffer)
{
    extend(buffer, 0);
    char *text = memory_check(realloc(buffer->bytes, buffer->length + 1));
    *buffer = (struct buffer){0};
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
