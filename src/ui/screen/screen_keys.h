/* Taking the terminal over with ncurses, reading keys from it, and giving it back. */
#pragma once

#include <stdbool.h>

/* Opening returns NULL, or else why this terminal will not do. Closing leaves it as it was. */
const char *screen_keys_open(void);
void screen_keys_close(void);

/* Gives one of the keys of settings/keymap.h, or one of these. */
enum {
    SCREEN_KEYS_REDRAW = -1, /* a resize, or a key that can mean nothing */
    SCREEN_KEYS_CLICK = -3,
    SCREEN_KEYS_LEAVE = -2 /* a signal, or the terminal is gone */
};
int screen_keys_read_key(void);

/* From now on the terminal sends clicks, and so no longer selects text without Shift. */
void screen_keys_want_clicks(void);

/* The click that was just read. */
struct click {
    int row;
    int column;
    enum { CLICK_LEFT, CLICK_MIDDLE, CLICK_RIGHT } button;
};
struct click screen_keys_last_click(void);

/* Whether the key that was just read is being held down. A terminal does not say, so this goes by
 * how soon the same key came before it or comes after it, and may take a moment. */
bool screen_keys_is_held(void);
