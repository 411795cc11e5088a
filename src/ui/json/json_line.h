/* Writing JSON with jansson, one value to a line. Each function takes over the values that it is
 * given. NULL, which jansson gives when memory runs out, ends the program: so every text that
 * reaches it must already be valid UTF-8. */
#pragma once

#include <jansson.h>
#include <stddef.h>

/* Prints a value with these of jansson's flags; and prints one as a whole line. */
void json_line_put(json_t *value, size_t flags);
void json_line_print(json_t *value);

/* Some lines as a string, less the last line end. */
json_t *json_line_words(const char *lines);

void json_line_set(json_t *object, const char *key, json_t *value);
void json_line_append(json_t *array, json_t *value);
