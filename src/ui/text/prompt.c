/* The prompt, with libedit. */
#include "ui/text/prompt.h"

#include <errno.h>
#include <histedit.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "ui/input.h"
#include "ui/terminal.h"
#include "ui/terminfo.h"

enum { LINES_OF_HISTORY = 100 };

struct prompt {
    bool on_terminal;
    EditLine *editor; /* or NULL */
    History *history;
};

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
static struct termios usual_modes;

/* Lets a signal do what it usually does, to a terminal in its usual modes. libedit's own handler
 * would send it on to the whole process group, and heed one that the parent ignored. */
static void pass_signal_on(int number)
{
    struct termios editing;
    struct sigaction ours;
    tcgetattr(STDIN_FILENO, &editing);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(number);
    sigaction(number, &ours, NULL); /* it was Ctrl-Z, and now we go on */
    tcsetattr(STDIN_FILENO, TCSANOW, &editing);
}

static void swap_handlers(void (*from)(int), void (*to)(int))
{
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler == from) {
            sigaction(signals[i], &(struct sigaction){.sa_handler = to, .sa_flags = SA_NODEFER},
                      NULL);
        }
    }
}

static char *prompt_text(EditLine *editor)
{
    static char text[] = "> ";
    (void)editor;
    return text;
}

/* libedit would type the tail of a sequence that it does not know. A key sends one of these with
 * Shift, Alt or Ctrl, which are the numbers from 2 to 8. */
static void bind_keys(EditLine *editor)
{
    static const struct {
        char number;
        char last;
        const char *command;
    } keys[] = {
        {'1', 'D', "ed-prev-word"},        {'1', 'C', "em-next-word"},
        {'1', 'A', "ed-ignore"},           {'1', 'B', "ed-ignore"},
        {'1', 'H', "ed-move-to-beg"},      {'1', 'F', "ed-move-to-end"},
        {'1', '~', "ed-move-to-beg"},      {'4', '~', "ed-move-to-end"},
        {'3', '~', "ed-delete-next-char"}, {'2', '~', "ed-ignore"},
        {'5', '~', "ed-ignore"},           {'6', '~', "ed-ignore"},
    };
    enum { SHIFT = 2, LAST_MODIFIER = 8 };
    char sequence[sizeof "\033[1;5D"];
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        snprintf(sequence, sizeof sequence, "\033[%c%c", keys[i].number, keys[i].last);
        el_set(editor, EL_BIND, sequence, keys[i].command, NULL);
        for (int modifier = SHIFT; modifier <= LAST_MODIFIER; modifier++) {
            snprintf(sequence, sizeof sequence, "\033[%c;%d%c", keys[i].number, modifier,
                     keys[i].last);
            el_set(editor, EL_BIND, sequence, modifier == SHIFT ? "ed-ignore" : keys[i].command,
                   NULL);
        }
    }
}

/* libedit complains of a terminal that it does not know, and drops letters outside UTF-8. */
struct prompt *prompt_create(void)
{
    struct prompt *prompt = memory_allocate(1, sizeof *prompt);
    const char *kind = getenv("TERM");
    prompt->on_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (prompt->on_terminal && kind != NULL && strcmp(kind, "dumb") != 0 &&
        terminfo_ask(STDOUT_FILENO).known && terminal_detect(STDOUT_FILENO, WHEN_NEVER).unicode) {
        HistEvent event;
        prompt->editor = memory_check(el_init("treasure", stdin, stdout, stderr));
        prompt->history = memory_check(history_init());
        history(prompt->history, &event, H_SETSIZE, LINES_OF_HISTORY);
        history(prompt->history, &event, H_SETUNIQUE, 1);
        el_set(prompt->editor, EL_EDITOR, "emacs");
        el_set(prompt->editor, EL_PROMPT, prompt_text);
        el_set(prompt->editor, EL_HIST, history, prompt->history);
        bind_keys(prompt->editor);
        el_source(prompt->editor, NULL);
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
    tcgetattr(STDIN_FILENO, &usual_modes);
    swap_handlers(SIG_DFL, pass_signal_on);
    el_resize(prompt->editor);
    for (errno = EINTR; count < 0 && errno == EINTR && fflush(stdout) == 0;) {
        el_set(prompt->editor, EL_PREP_TERM, 1); /* or it would show the prompt first */
        typed = el_gets(prompt->editor, &count);
    }
    swap_handlers(pass_signal_on, SIG_DFL);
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
