/* Taking the terminal over with ncurses, reading keys from it, and giving it back. */
#include "ui/screen/screen_keys.h"

#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "ui/screen/screen_signals.h"
#include "ui/terminal.h"

enum {
    ESCAPE = 27,
    DELETE = 127,
    ESCAPE_DELAY = 25,
    LONGEST_PAUSE_IN_PASTE = 1000,
    LONGEST_PAUSE_IN_REPEAT = 110, /* in milliseconds, like the two before it */
    MOST_EMPTY_READS = 10
};

enum { PASTE_BEGINS = KEY_MAX + 1000, PASTE_ENDS };
static const char MARK_PASTES[] = "\033[?2004h";
static const char STOP_MARKING_PASTES[] = "\033[?2004l";

static SCREEN *screen;
static mbstate_t partial_character;
static MEVENT last_click;
static const mmask_t PRESSES = BUTTON1_PRESSED | BUTTON2_PRESSED | BUTTON3_PRESSED;

/* The last key that was read, and how it came. */
static struct {
    int code;
    bool again; /* It is the same as the one before, */
    bool soon;  /* and there was hardly any wait for it. */
} last_key;

static void send(const char *code)
{
    ssize_t written = write(STDOUT_FILENO, code, strlen(code));
    (void)written; /* a terminal that has gone needs no telling */
}

static void give_back(void)
{
    if (screen != NULL && !isendwin()) {
        send(STOP_MARKING_PASTES);
        flushinp(); /* what was typed ahead was not meant for the shell */
        endwin();
    }
}

void screen_keys_close(void)
{
    give_back();
    if (screen != NULL) {
        delscreen(screen);
        screen = NULL;
    }
    screen_signals_release();
}

/* Whatever terminfo says, terminals send either form of the arrows, and the pad in its own mode. */
static void define_keys(void)
{
    static const int arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        define_key((char[]){ESCAPE, '[', (char)('A' + i), '\0'}, arrows[i]);
        define_key((char[]){ESCAPE, 'O', (char)('A' + i), '\0'}, arrows[i]);
    }
    for (int digit = 0; digit <= 9; digit++) {
        define_key((char[]){ESCAPE, 'O', (char)('p' + digit), '\0'}, '0' + digit);
    }
    define_key("\033OM", KEY_ENTER);
    define_key("\033[200~", PASTE_BEGINS);
    define_key("\033[201~", PASTE_ENDS);
}

const char *screen_keys_open(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return "there is no terminal";
    }
    unsetenv("LINES"); /* these two would stop ncurses from following a resize */
    unsetenv("COLUMNS");
    screen_signals_catch(give_back);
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
    define_keys();
    memory_before_last_words(give_back);
    atexit(give_back);
    return NULL;
}

/* Discards the rest of an escape sequence that ncurses does not know, such as that of a function
 * key. Its last letter would otherwise be read as a command. */
static void skip_sequence(void)
{
    int code = getch();
    if (code == '[' || code == 'O') {
        do {
            code = getch();
        } while (code >= ' ' && code < '@');
    }
}

/* Discards pasted text, so that its letters are not played as moves. The terminal sends a code
 * after the text. In case that never comes, a long pause also ends the paste. */
static void skip_paste(void)
{
    timeout(LONGEST_PAUSE_IN_PASTE);
    for (int code = getch(); code != PASTE_ENDS && code != ERR;) {
        code = getch();
    }
    nodelay(stdscr, TRUE);
}

/* The C library decodes a character a byte at a time. ASCII ends one that was left incomplete. */
static int decode(int byte)
{
    wchar_t character = 0;
    partial_character = byte <= DELETE ? (mbstate_t){0} : partial_character;
    size_t length = mbrtowc(&character, &(char){(char)byte}, 1, &partial_character);
    partial_character = length == (size_t)-1 ? (mbstate_t){0} : partial_character;
    return length <= 1 ? utf8_lower(character) : SCREEN_KEYS_REDRAW;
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
    if (code == KEY_MOUSE && getmouse(&last_click) == OK && (last_click.bstate & PRESSES) != 0) {
        return SCREEN_KEYS_CLICK;
    }
    if (code == ESCAPE) {
        skip_sequence();
    }
    if (code == PASTE_BEGINS) {
        skip_paste();
    }
    return code <= UINT8_MAX ? decode(code) : SCREEN_KEYS_REDRAW;
}

void screen_keys_want_clicks(void)
{
    mousemask(PRESSES, NULL);
    mouseinterval(0);
}

struct click screen_keys_last_click(void)
{
    struct click click = {last_click.y, last_click.x, CLICK_LEFT};
    click.button = (last_click.bstate & BUTTON2_PRESSED) != 0 ? CLICK_MIDDLE : click.button;
    click.button = (last_click.bstate & BUTTON3_PRESSED) != 0 ? CLICK_RIGHT : click.button;
    return click;
}

bool screen_keys_is_held(void)
{
    if (!last_key.again || last_key.soon) {
        return last_key.again;
    }
    /* The first repeat comes late, but the second is close behind. */
    timeout(LONGEST_PAUSE_IN_REPEAT);
    int next = getch();
    nodelay(stdscr, TRUE);
    if (next != ERR) {
        ungetch(next);
    }
    return next == last_key.code;
}

/* A closed terminal is always ready to be read, and never has anything. */
int screen_keys_read_key(void)
{
    int64_t began = terminal_milliseconds();
    send(MARK_PASTES); /* each time, since a shell turns it off while the game is suspended */
    for (int empty_reads = 0; !screen_signals_ask_to_end() && empty_reads < MOST_EMPTY_READS;
         empty_reads++) {
        int code = getch(); /* get_wch() would freeze on a byte that the locale cannot decode */
        if (code != ERR && mbsinit(&partial_character)) {
            last_key.again = code == last_key.code;
            last_key.soon = terminal_milliseconds() - began < LONGEST_PAUSE_IN_REPEAT;
            last_key.code = code;
        }
        if (code != ERR) {
            return key_of(code);
        }
        if (!screen_signals_wait_for_input() && !screen_signals_ask_to_end()) {
            return SCREEN_KEYS_REDRAW;
        }
    }
    return SCREEN_KEYS_LEAVE;
}
