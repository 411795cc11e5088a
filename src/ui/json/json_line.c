/* Writing JSON with jansson. */
#include "ui/json/json_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Thirteen digits hold any weight. */
void json_line_put(json_t *value, size_t flags)
{
    char *text = memory_check(json_dumps(memory_check(value), JSON_REAL_PRECISION(13) | flags));
    fputs(text, stdout);
    free(text);
    json_decref(value);
}

void json_line_print(json_t *value)
{
    json_line_put(value, 0);
    putchar('\n');
}

json_t *json_line_words(const char *lines)
{
    size_t length = strlen(lines);
    return json_stringn(lines, length - (length > 0 && lines[length - 1] == '\n'));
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
