/* UTF-8, the one encoding inside the program. Only widths depend on the locale. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

enum { UTF8_INVALID = -1, UTF8_BYTE_ORDER_MARK = 0xfeff };

/* Reads one character of a NUL-terminated text and steps past it. A byte that begins no valid
 * character gives UTF8_INVALID, and is stepped past alone. */
int32_t utf8_next(const char **text);
void utf8_add(struct buffer *buffer, int32_t character);
bool utf8_is_continuation(char byte);

/* Whether a character could upset a terminal. The line end, the tab and UTF8_INVALID all could. */
bool utf8_is_control(int32_t character);
bool utf8_is_space(int32_t character);
bool utf8_begins_with_odd_space(const char *text); /* one beyond ASCII */
bool utf8_is_printable(const char *text);

bool utf8_is_known(int32_t character); /* to the locale */

/* The columns that a character takes: 0, 1 or 2. Characters that the locale lacks count as 1. */
int utf8_width(int32_t character);
int utf8_text_width(const char *text);

/* Whether a reader would take a text for one character, as they do a flag or an accented letter. */
bool utf8_is_one_character(const char *text);

/* A text less the white space at its ends. */
char *utf8_trimmed(struct arena *arena, const char *text);

/* A character or a text in lower case. */
int32_t utf8_lower(int32_t character);
char *utf8_lowered(struct arena *arena, const char *text);

/* For matching what is typed: case and Unicode form never count, and accents only with `marks`. */
bool utf8_is_alike(const char *a, const char *b, bool marks);

/* Whether a text holds some words, whatever their case, their accents and the space around them. */
bool utf8_holds(const char *text, const char *words);

/* Adds any bytes as printable text, writing controls and invalid bytes as \xNN. */
void utf8_add_escaped(struct buffer *buffer, const char *bytes, size_t length);
char *utf8_escaped(struct arena *arena, const char *text);

/* A text that is cut short with "..." or padded with spaces, to be just so many columns wide. */
const char *utf8_fitted(struct arena *arena, const char *text, int columns);

/* The printable start of a text, short enough to quote in a message: utf8_excerpt(word).text */
struct excerpt {
    char text[72];
};
struct excerpt utf8_excerpt(const char *text);

/* A text with its first letter as a capital. */
const char *utf8_capitalized(struct arena *arena, const char *text);
