/* Writing JSON with jansson, one value to a line. Each function takes over the values that it is
 * given. NULL, which jansson gives when memory runs out, ends the program: so every text that
 * reaches it must already be valid UTF-8. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

void json_line_add(struct buffer *line, json_t *value);
void json_line_print(json_t *value);

/* A field that is a list too long to hold as a tree. `next` gives its items in turn, then NULL. */
struct json_list {
    const char *key;
    json_t *(*next)(void *context);
    void *context;
};

/* Adds an object, with `count` such lists after its own fields. */
void json_line_add_with_lists(struct buffer *line, json_t *object, const struct json_list *lists,
                              int count);

void json_line_set(json_t *object, const char *key, json_t *value);
void json_line_append(json_t *array, json_t *value);
