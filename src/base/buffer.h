/* A string that grows as text is added to it. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

/* This has gcc and clang check a function's arguments as they do those of printf(). */
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Starts zeroed. End with buffer_free() or buffer_release(). */
struct buffer {
    char *bytes;
    size_t length;
    size_t capacity;
};

void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_bytes(struct buffer *buffer, const char *bytes, size_t length);
void buffer_add_char(struct buffer *buffer, char character);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

/* Adds `separator`, unless the buffer is empty. */
void buffer_separate(struct buffer *buffer, const char *separator);

/* The text so far: never NULL, and good until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);

void buffer_truncate(struct buffer *buffer, size_t length);

/* Hands the text over, for the caller to free(), and leaves the buffer empty. */
char *buffer_release(struct buffer *buffer);
void buffer_free(struct buffer *buffer);
