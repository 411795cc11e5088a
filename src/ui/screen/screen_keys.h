/* The terminal under ncurses: taking it over, reading keys, and giving it back as it was. */
#ifndef UI_SCREEN_SCREEN_KEYS_H
#define UI_SCREEN_SCREEN_KEYS_H

#include <stdbool.h>

/* What console_read_key() gives besides the keys of settings/keymap.h. */
enum {
    CONSOLE_REDRAW = -1, /* a resize, or a key that can mean nothing */
    CONSOLE_LEAVE = -2   /* a signal, or the terminal is gone */
};

/* Returns NULL on success, and otherwise why this terminal will not do. */
const char *console_open(void);
int console_read_key(void);
void console_close(void);

/* If a signal other than Ctrl-C's asked for the end, dies of it now, so that the parent can tell.
 */
void console_pass_signal_on(void);

#endif
