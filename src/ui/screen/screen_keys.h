/* The terminal under ncurses, which itself looks after Ctrl-Z and resizes. */
#pragma once

#include <stdbool.h>

/* The terminal under ncurses is taken over, read, and given back as it was. Opening it returns
 * NULL, or else why this terminal will not do. */
const char *screen_keys_open(void);
void screen_keys_close(void);

/* Gives one of the keys of settings/keymap.h, or one of these. */
enum {
    SCREEN_KEYS_REDRAW = -1, /* a resize, or a key that can mean nothing */
    SCREEN_KEYS_LEAVE = -2   /* a signal, or the terminal is gone */
};
int screen_keys_read_key(void);

/* Whether the key that was just read is being held down. A terminal does not say, so this goes by
 * how soon the same key came before it or comes after it, and may take a moment. */
bool screen_keys_is_held(void);

/* If a signal other than Ctrl-C's asked for the end, dies of it now, for the parent to see. */
void screen_keys_pass_signal_on(void);
