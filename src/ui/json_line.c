/* Writing JSON with jansson. */
#include "ui/json_line.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/memory.h"

void json_line_print(json_t *value)
{
    char *text = memory_check(json_dumps(memory_check(value), JSON_REAL_PRECISION(6)));
    puts(text);
    free(text);
    json_decref(value);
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
