/* The menu as a numbered list. */
#include "ui/text/text_menu.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "base/numeral.h"
#include "base/utf8.h"
#include "play/scene/say.h"
#include "ui/menu_line.h"
#include "ui/terminal.h"
#include "ui/text/prompt.h"

/* With `brief`, a pack shows only the level to play next, and the numbers of the rest. */
static void print_menu(struct arena *arena, struct menu menu, int columns, bool brief)
{
    enum { MARGIN = 6 };
    struct buffer packs = {0};
    for (int first = 0; first < menu.count;) {
        struct fold fold = menu_fold(menu, first, brief);
        printf("%3d  %s\n", fold.shown + 1,
               menu_line(arena, &menu.entries[fold.shown], columns - MARGIN));
        if (fold.count > 1) {
            buffer_separate(&packs, ", ");
            buffer_format(&packs, "%d to %d", first + 1, first + fold.count);
        }
        first += fold.count;
    }
    if (packs.length > 0) {
        printf("     The packs' levels are numbers %s.\n", arena_keep(arena, &packs));
    }
}

bool text_menu_is_wanted(const struct playthrough *play)
{
    struct prompt *prompt = prompt_create();
    struct buffer line = {0};
    printf("\n%s\n", say(play, "ask_menu", NULL));
    bool wanted = prompt_ask(prompt, &line) &&
                  command_parse(play->arena, play->loaded->phrases, buffer_text(&line)).command !=
                      COMMAND_QUIT;
    prompt_destroy(prompt, !wanted);
    buffer_free(&line);
    return wanted;
}

int text_menu_choose(struct menu menu)
{
    enum { PROMPT_ROWS = 2 };
    struct arena arena = {0};
    struct terminal terminal = terminal_detect(STDOUT_FILENO, WHEN_NEVER);
    int columns = terminal.present ? terminal.columns : INT_MAX;
    print_menu(&arena, menu, columns,
               terminal.rows > 0 && menu.count + PROMPT_ROWS > terminal.rows);
    fputs(menu.problem, stderr);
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
