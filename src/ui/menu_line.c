/* The lines of a menu. */
#include "ui/menu_line.h"

#include "base/number.h"
#include "base/utf8.h"

enum { TITLE_COLUMNS = 30 };

const char *menu_line(struct arena *arena, const struct menu_entry *entry, int columns)
{
    int gap = number_max(TITLE_COLUMNS - utf8_text_width(entry->title), 2);
    const char *title =
        arena_format(arena, "%s%*s%s", entry->title, gap, "", entry->next ? "[next] " : "");
    const char *results =
        *entry->results != '\0' ? arena_format(arena, "[%s] ", entry->results) : "";
    const char *about = entry->about;
    int width = utf8_text_width(title) + utf8_text_width(results) + utf8_text_width(about);
    if (width > columns) {
        bool untouched =
            entry->kind == MENU_DAILY && entry->daily.game == NULL && entry->streak == 0;
        results = untouched ? "" : results;
        about = *results != '\0' ? "" : about;
    }
    return utf8_trimmed(arena,
                        utf8_fitted(arena, arena_format(arena, "%s%s%s", title, results, about),
                                    number_min(width, columns)));
}

struct fold menu_fold(struct menu menu, int first, bool folding)
{
    const struct progress *progress = menu.entries[first].progress;
    if (!folding || progress == NULL) {
        return (struct fold){1, first};
    }
    return (struct fold){progress->count, first + number_max(progress->next - 1, 0)};
}
