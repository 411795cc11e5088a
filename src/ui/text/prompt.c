/* The prompt, with libedit. */
#include "ui/text/prompt.h"

#include <errno.h>
#include <histedit.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "ui/input.h"

enum { LINES_OF_HISTORY = 100 };

struct prompt {
    bool on_terminal;
    EditLine *editor; /* or NULL */
    History *history;
};

static char *prompt_text(EditLine *editor)
{
    static char text[] = "> ";
    (void)editor;
    return text;
}

struct prompt *prompt_create(bool editing)
{
    struct prompt *prompt = memory_allocate(1, sizeof *prompt);
    const char *kind = getenv("TERM");
    prompt->on_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (editing && prompt->on_terminal && kind != NULL && *kind != '\0' &&
        strcmp(kind, "dumb") != 0) {
        HistEvent event;
        prompt->editor = memory_check(el_init("treasure", stdin, stdout, stderr));
        prompt->history = memory_check(history_init());
        history(prompt->history, &event, H_SETSIZE, LINES_OF_HISTORY);
        history(prompt->history, &event, H_SETUNIQUE, 1);
        el_set(prompt->editor, EL_EDITOR, "emacs");
        el_set(prompt->editor, EL_PROMPT, prompt_text);
        el_set(prompt->editor, EL_HIST, history, prompt->history);
        el_set(prompt->editor, EL_SIGNAL, 1);
        el_set(prompt->editor, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
    }
    return prompt;
}

void prompt_destroy(struct prompt *prompt, bool last)
{
    if (prompt->editor != NULL) {
        el_end(prompt->editor);
        history_end(prompt->history);
    }
    if (prompt->on_terminal && last) {
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
    free(prompt);
}

/* A read that a signal interrupts is not the end of input. */
static bool edit_line(struct prompt *prompt, struct buffer *line)
{
    const char *typed = NULL;
    int count = -1;
    buffer_truncate(line, 0);
    for (errno = EINTR; count < 0 && errno == EINTR && fflush(stdout) == 0;) {
        typed = el_gets(prompt->editor, &count);
    }
    if (typed == NULL || count <= 0) {
        putchar('\n');
        return false;
    }
    buffer_add_bytes(line, typed, strcspn(typed, "\r\n"));
    if (line->length > 0) {
        history(prompt->history, &(HistEvent){0}, H_ENTER, buffer_text(line));
    }
    return true;
}

bool prompt_ask(struct prompt *prompt, struct buffer *line)
{
    if (prompt->editor != NULL) {
        return edit_line(prompt, line);
    }
    fputs(prompt_text(NULL), stdout);
    bool read = input_read_line(line);
    if (!read || !prompt->on_terminal) {
        puts(utf8_excerpt(buffer_text(line)).text);
    }
    return read;
}
