/* Writing JSON with jansson, one value to a line. */
#ifndef UI_JSON_JSON_LINE_H
#define UI_JSON_JSON_LINE_H

#include <jansson.h>
#include <stdbool.h>

/* Prints a value on standard output and releases it. NULL, which jansson gives when memory runs
 * out, ends the program: every text that reaches it must already be valid UTF-8. */
void json_line_print(json_t *value);

/* The same for an object whose last field is a list too long to hold: open, print each, close. */
void json_line_open_list(json_t *object, const char *key);
void json_line_print_item(json_t *item, bool first);
void json_line_close_list(void);

/* Each takes over `value`, with the same treatment of NULL. */
void json_line_set(json_t *object, const char *key, json_t *value);
void json_line_append(json_t *array, json_t *value);

#endif
