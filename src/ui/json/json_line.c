/* Writing JSON with jansson. */
#include "ui/json/json_line.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

/* Thirteen digits hold any weight. */
static void add_value(struct buffer *line, json_t *value, size_t flags)
{
    char *text = memory_check(json_dumps(memory_check(value), JSON_REAL_PRECISION(13) | flags));
    buffer_add(line, text);
    free(text);
    json_decref(value);
}

void json_line_add(struct buffer *line, json_t *value)
{
    add_value(line, value, 0);
}

void json_line_print(json_t *value)
{
    struct buffer line = {0};
    json_line_add(&line, value);
    puts(buffer_text(&line));
    buffer_free(&line);
}

void json_line_add_with_lists(struct buffer *line, json_t *object, const struct json_list *lists,
                              int count)
{
    buffer_add(line, "{");
    add_value(line, object, JSON_EMBED);
    for (const struct json_list *list = lists; list < lists + count; list++) {
        buffer_format(line, ", \"%s\": [", list->key);
        const char *separator = "";
        for (json_t *item = list->next(list->context); item != NULL;
             item = list->next(list->context)) {
            buffer_add(line, separator);
            json_line_add(line, item);
            separator = ", ";
        }
        buffer_add(line, "]");
    }
    buffer_add(line, "}");
}

void json_line_set(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0) {
        memory_exhausted();
    }
}

void json_line_append(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0) {
        memory_exhausted();
    }
}
