/* The menu as a numbered list. */
#include "ui/text/text_menu.h"

#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ui/menu_line.h"
#include "ui/terminal.h"
#include "ui/text/prompt.h"

/* With `brief`, a pack shows only the level to play next, and the numbers of the rest. */
static void print_menu(struct arena *arena, struct menu menu, int columns, bool brief)
{
    enum { MARGIN = 6 };
    for (int first = 0, end = 1; first < menu.count; first = end++) {
        int shown = first;
        for (; brief && end < menu.count && menu.entries[end].level != NULL &&
               menu.entries[end].level->number > 1;
             end++) {
            shown = menu.entries[end].next ? end : shown;
        }
        printf("%3d  %s\n", shown + 1, menu_line(arena, &menu.entries[shown], columns - MARGIN));
        if (end - first > 1) {
            printf("     Its %d levels are numbers %d to %d.\n", end - first, first + 1, end);
        }
    }
}

int text_menu_choose(struct menu menu)
{
    enum { PROMPT_ROWS = 2 };
    struct arena arena = {0};
    struct terminal terminal = terminal_detect(STDOUT_FILENO, WHEN_NEVER);
    int columns = terminal.present ? terminal.columns : USUAL_COLUMNS;
    print_menu(&arena, menu, columns,
               terminal.rows > 0 && menu.count + PROMPT_ROWS > terminal.rows);
    struct prompt *prompt = prompt_create();
    struct buffer line = {0};
    const char *answer = "";
    uint64_t number = 0;
    bool left = false;
    while (!left && (!numeral_parse_digits(answer, &number) || number < 1 ||
                     number > (uint64_t)menu.count)) {
        printf("Type a number from 1 to %d, or q to leave.\n", menu.count);
        left = !prompt_ask(prompt, &line);
        answer = utf8_trimmed(&arena, buffer_text(&line));
        left |= command_find(NULL, answer) == COMMAND_QUIT;
    }
    prompt_destroy(prompt, left);
    buffer_free(&line);
    arena_free(&arena);
    return left ? -1 : (int)number - 1;
}
