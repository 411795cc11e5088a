/* Writing JSON with jansson. */
#include "ui/json/json_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Prints all but the last `less` bytes of a value's text. Thirteen digits hold any weight. */
static void print_value(json_t *value, size_t less)
{
    char *text = memory_check(json_dumps(memory_check(value), JSON_REAL_PRECISION(13)));
    fwrite(text, 1, strlen(text) - less, stdout);
    free(text);
    json_decref(value);
}

void json_line_print(json_t *value)
{
    print_value(value, 0);
    putchar('\n');
}

void json_line_open_list(json_t *object, const char *key)
{
    json_line_set(object, key, json_array());
    print_value(object, strlen("]}"));
}

void json_line_print_item(json_t *item, bool first)
{
    fputs(first ? "" : ", ", stdout);
    print_value(item, 0);
}

void json_line_close_list(void)
{
    puts("]}");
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
