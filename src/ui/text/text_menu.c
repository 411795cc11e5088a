/* The menu as a numbered list. */
#include "ui/text/text_menu.h"

#include <stdio.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ui/text/prompt.h"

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
    struct buffer answer = {0};
    uint64_t number = 0;
    bool left = false;
    while (!left && (!numeral_parse_digits(buffer_text(&answer), &number) || number < 1 ||
                     number > (uint64_t)menu.count)) {
        printf("\nType a number from 1 to %d, or q to leave.\n", menu.count);
        left = !prompt_ask(prompt, &line);
        buffer_truncate(&answer, 0);
        utf8_add_trimmed(&answer, buffer_text(&line));
        left |= utf8_lowers_to(buffer_text(&answer), "q") ||
                utf8_lowers_to(buffer_text(&answer), "quit");
    }
    prompt_destroy(prompt, left);
    buffer_free(&line);
    buffer_free(&answer);
    return left ? -1 : (int)number - 1;
}
