/* The terminal under ncurses, which itself looks after Ctrl-Z and resizes.
 *
 * The signals that matter are let in only while waiting for a key. So none can come between looking
 * at the flag and going to sleep, or in the middle of a move. */
#include "ui/screen/screen_keys.h"

#include <curses.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/memory.h"
#include "settings/keymap.h"

enum { ESCAPE = 27, DELETE = 127, ESCAPE_DELAY = 25, MOST_EMPTY_READS = 10 };

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static SCREEN *screen;
static sigset_t usual_mask;
static struct sigaction usual_actions[COUNT_OF(endings)];
static volatile sig_atomic_t ending;

static void note_ending(int number)
{
    ending = number;
}

static void catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_ending};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGWINCH);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        sigaddset(&action.sa_mask, endings[i]);
        sigaction(endings[i], &action, &usual_actions[i]);
    }
    sigprocmask(SIG_BLOCK, &action.sa_mask, &usual_mask);
}

void screen_keys_close(void)
{
    if (screen != NULL) {
        endwin();
        delscreen(screen);
        screen = NULL;
    }
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        sigaction(endings[i], &usual_actions[i], NULL);
    }
}

void screen_keys_pass_signal_on(void)
{
    if (ending != 0 && ending != SIGINT) {
        fflush(stdout);
        raise(ending);
    }
}

const char *screen_keys_open(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return "there is no terminal";
    }
    unsetenv("LINES"); /* these two would stop ncurses from following a resize */
    unsetenv("COLUMNS");
    catch_signals();
    screen = newterm(NULL, stdout, stdin); /* initscr() would exit on failure */
    const char *problem = screen == NULL ? "TERM names no known terminal" : NULL;
    if (screen != NULL && tigetstr("cup") == NULL) {
        problem = "this terminal cannot move its cursor";
    }
    if (problem != NULL) {
        screen_keys_close();
        return problem;
    }
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY);
    return NULL;
}

/* The letters of a sequence that ncurses does not know must not be taken for moves. */
static void skip_sequence(void)
{
    int code = getch();
    if (code == '[' || code == 'O') {
        do {
            code = getch();
        } while (code >= ' ' && code < '@');
    }
}

static int key_of(int code)
{
    static const struct {
        int code;
        int key;
    } keys[] = {
        {KEY_UP, KEYMAP_UP},
        {KEY_DOWN, KEYMAP_DOWN},
        {KEY_LEFT, KEYMAP_LEFT},
        {KEY_RIGHT, KEYMAP_RIGHT},
        {KEY_HOME, KEYMAP_HOME},
        {KEY_END, KEYMAP_END},
        {KEY_PPAGE, KEYMAP_PAGE_UP},
        {KEY_NPAGE, KEYMAP_PAGE_DOWN},
        {KEY_BACKSPACE, KEYMAP_BACKSPACE},
        {DELETE, KEYMAP_BACKSPACE},
        {KEY_ENTER, '\n'},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].code == code) {
            return keys[i].key;
        }
    }
    if (code == ESCAPE) {
        skip_sequence();
    }
    if (code >= 'A' && code <= 'Z') {
        return code - 'A' + 'a';
    }
    return code < DELETE ? code : SCREEN_KEYS_REDRAW;
}

/* A closed terminal is always ready to be read, and never has anything. */
int screen_keys_read_key(void)
{
    for (int empty_reads = 0; ending == 0 && empty_reads < MOST_EMPTY_READS; empty_reads++) {
        int code = getch(); /* get_wch() would freeze on a byte that the locale cannot decode */
        if (code != ERR) {
            return key_of(code);
        }
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        if (pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, &usual_mask) < 0 && ending == 0) {
            return SCREEN_KEYS_REDRAW;
        }
    }
    return SCREEN_KEYS_LEAVE;
}
