/* The menu as a numbered list. */
#include "ui/faces.h"

#include <stdio.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ui/terminal.h"

int text_menu_choose(struct menu menu)
{
    enum { TITLE_COLUMNS = 36 };
    for (int i = 0; i < menu.count; i++) {
        const struct menu_entry *entry = &menu.entries[i];
        int gap = *entry->results != '\0'
                      ? number_max(TITLE_COLUMNS - utf8_text_width(entry->title), 2)
                      : 0;
        printf("%3d  %s%*s%s\n", i + 1, entry->title, gap, "", entry->results);
    }
    struct prompt *prompt = prompt_create(true);
    struct buffer line = {0};
    struct arena arena = {0};
    const char *answer = "";
    uint64_t number = 0;
    bool left = false;
    while (!left && (!numeral_parse_digits(answer, &number) || number < 1 ||
                     number > (uint64_t)menu.count)) {
        printf("\nType a number from 1 to %d, or q to leave.\n", menu.count);
        left = !prompt_ask(prompt, &line);
        answer = utf8_trimmed(&arena, buffer_text(&line));
        left |= utf8_lowers_to(answer, "q") || utf8_lowers_to(answer, "quit");
    }
    prompt_destroy(prompt, left);
    buffer_free(&line);
    arena_free(&arena);
    return left ? -1 : (int)number - 1;
}
