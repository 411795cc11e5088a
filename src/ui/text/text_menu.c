/* The menu as a numbered list. */
#include "ui/faces.h"

#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ui/terminal.h"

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

int text_menu_choose(struct menu menu)
{
    enum { MARGIN = 6 };
    struct arena arena = {0};
    struct terminal terminal = terminal_detect(STDOUT_FILENO, WHEN_NEVER);
    int columns = terminal.present ? terminal.columns : USUAL_COLUMNS;
    for (int i = 0; i < menu.count; i++) {
        printf("%3d  %s\n", i + 1, menu_line(&arena, &menu.entries[i], columns - MARGIN));
    }
    struct prompt *prompt = prompt_create(true);
    struct buffer line = {0};
    const char *answer = "";
    uint64_t number = 0;
    bool left = false;
    while (!left && (!numeral_parse_digits(answer, &number) || number < 1 ||
                     number > (uint64_t)menu.count)) {
        printf("Type a number from 1 to %d, or q to leave.\n", menu.count);
        left = !prompt_ask(prompt, &line);
        answer = utf8_trimmed(&arena, buffer_text(&line));
        left |= utf8_lowers_to(answer, "q") || utf8_lowers_to(answer, "quit");
    }
    prompt_destroy(prompt, left);
    buffer_free(&line);
    arena_free(&arena);
    return left ? -1 : (int)number - 1;
}
