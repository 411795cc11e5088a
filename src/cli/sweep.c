/* Parsing the values that --sweep and --vary give a key, and stepping through them. */
#include "cli/sweep.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"

enum { MOST_VALUES = 1000 };

/* Reads A..B, in millionths. */
static bool parse_ends(char *text, int64_t ends[2])
{
    char *dots = strstr(text, "..");
    if (dots != NULL) {
        *dots = '\0';
    }
    return dots != NULL && numeral_parse(text, &ends[0]) == NUMERAL_OK &&
           numeral_parse(dots + 2, &ends[1]) == NUMERAL_OK;
}

static bool add_value(struct words *values, struct arena *arena, const char *text, size_t length)
{
    if (length == 0 || values->count == MOST_VALUES) {
        return false;
    }
    values->items[values->count++] = arena_copy(arena, text, length);
    return true;
}

/* With no step given, it is one in the last decimal place that either end needs. */
static bool add_range(struct words *values, struct arena *arena, const char *range)
{
    size_t length = strcspn(range, ":");
    int64_t ends[2] = {0};
    int64_t step = NUMERAL_ONE;
    bool good = parse_ends(arena_copy(arena, range, length), ends);
    while (ends[0] % step != 0 || ends[1] % step != 0) {
        step /= 10;
    }
    if (range[length] == ':') {
        good = good && numeral_parse(range + length + 1, &step) == NUMERAL_OK && step > 0;
    }
    for (int64_t offset = 0; good && offset <= llabs(ends[1] - ends[0]); offset += step) {
        struct numeral value =
            numeral_of_millionths(ends[0] + (ends[0] < ends[1] ? offset : -offset));
        good = add_value(values, arena, value.text, strlen(value.text));
    }
    return good;
}

static bool add_values(struct words *values, struct arena *arena, const char *list)
{
    if (strstr(list, "..") != NULL) {
        return add_range(values, arena, list);
    }
    for (;; list++) {
        size_t length = strcspn(list, ",");
        bool added = add_value(values, arena, list, length);
        list += length;
        if (!added || *list == '\0') {
            return added;
        }
    }
}

bool sweep_parse(struct sweep *sweep, const char *argument, struct arena *arena,
                 struct diagnostics *diagnostics)
{
    size_t length = strcspn(argument, "=");
    *sweep =
        (struct sweep){.key = arena_copy(arena, argument, length),
                       .values.items = arena_allocate(arena, MOST_VALUES, sizeof(const char *))};
    if (length > 0 && argument[length] == '=' && utf8_is_printable(argument) &&
        add_values(&sweep->values, arena, argument + length + 1)) {
        sweep->width = utf8_text_width(sweep->key);
        for (int i = 0; i < sweep->values.count; i++) {
            sweep->width = number_max(sweep->width, utf8_text_width(sweep->values.items[i]));
        }
        return true;
    }
    report_error(diagnostics, NOWHERE, "--sweep cannot be '%s'", utf8_excerpt(argument).text);
    report_help(diagnostics,
                "give a range as player.energy=3..9, with a step as 3..9:2, or any values as "
                "lands.lake.weight=0.5,1,2; at most %d of them",
                MOST_VALUES);
    return false;
}

bool sweep_parse_ends(const char **key, int64_t ends[2], const char *argument, struct arena *arena,
                      struct diagnostics *diagnostics)
{
    size_t length = strcspn(argument, "=");
    char *copy = arena_copy(arena, argument, strlen(argument));
    if (length > 0 && copy[length] == '=' && utf8_is_printable(copy) &&
        parse_ends(copy + length + 1, ends) && ends[0] <= ends[1]) {
        copy[length] = '\0';
        *key = copy;
        return true;
    }
    report_error(diagnostics, NOWHERE, "--vary cannot be '%s'", utf8_excerpt(argument).text);
    report_help(diagnostics, "give a key, its least and its most, as in player.energy=3..9");
    return false;
}

bool sweep_advance(struct sweep *sweeps, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        sweeps[i].at = (sweeps[i].at + 1) % sweeps[i].values.count;
        if (sweeps[i].at > 0) {
            return true;
        }
    }
    return false;
}
