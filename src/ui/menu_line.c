/* One line of a menu. */
#include "ui/menu_line.h"

#include <string.h>

#include "base/memory.h"

const char *menu_line(struct arena *arena, const struct menu_entry *entry, int columns)
{
    enum { TITLE_COLUMNS = 30 };
    const char *words[] = {entry->next ? "next" : "", entry->results};
    struct buffer line = {0};
    buffer_format(&line, "%s%*s", entry->title,
                  number_max(TITLE_COLUMNS - utf8_text_width(entry->title), 2), "");
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        buffer_format(&line, *words[i] != '\0' ? "[%s] " : "%s", words[i]);
    }
    buffer_add(&line, entry->about);
    return utf8_trimmed(arena, utf8_fitted(arena, arena_keep(arena, &line), columns));
}
