/* The terminal under ncurses: taking it over, reading keys, and giving it back as it was. */
#pragma once

/* What screen_keys_read_key() gives besides the keys of settings/keymap.h. */
enum {
    SCREEN_KEYS_REDRAW = -1, /* a resize, or a key that can mean nothing */
    SCREEN_KEYS_LEAVE = -2   /* a signal, or the terminal is gone */
};

/* Returns NULL on success, and otherwise why this terminal will not do. */
const char *screen_keys_open(void);
int screen_keys_read_key(void);
void screen_keys_close(void);

/* If a signal other than Ctrl-C's asked for the end, dies of it now, for the parent to see. */
void screen_keys_pass_signal_on(void);
