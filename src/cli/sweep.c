/* The argument of --sweep. */
#include "cli/options.h"

#include <string.h>

#include "base/numeral.h"
#include "base/utf8.h"

enum { MOST_VALUES = 1000 };

static bool parse_whole(const char *text, int64_t *number)
{
    bool good = numeral_parse(text, number) == NUMERAL_OK && *number % NUMERAL_ONE == 0;
    *number /= NUMERAL_ONE;
    return good;
}

static bool add_value(struct words *values, struct arena *arena, const char *text, size_t length)
{
    if (length == 0 || values->count == MOST_VALUES) {
        return false;
    }
    values->items[values->count++] = arena_copy(arena, text, length);
    return true;
}

static bool add_range(struct words *values, struct arena *arena, const char *from, const char *to)
{
    int64_t first = 0;
    int64_t last = 0;
    if (!parse_whole(from, &first) || !parse_whole(to, &last)) {
        return false;
    }
    for (int64_t number = first;; number += first < last ? 1 : -1) {
        struct numeral value = numeral(number);
        bool added = add_value(values, arena, value.text, strlen(value.text));
        if (!added || number == last) {
            return added;
        }
    }
}

static bool add_values(struct words *values, struct arena *arena, const char *list)
{
    const char *dots = strstr(list, "..");
    if (dots != NULL) {
        return add_range(values, arena, arena_copy(arena, list, (size_t)(dots - list)), dots + 2);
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
        return true;
    }
    report_error(diagnostics, NOWHERE, "--sweep cannot be '%s'", utf8_excerpt(argument).text);
    report_help(diagnostics,
                "give whole numbers as player.energy=3..9, or any values as "
                "lands.lake.weight=0.5,1,2; at most %d of them",
                MOST_VALUES);
    return false;
}
