/* Handling signals while the full screen is open. */
#pragma once

#include <stdbool.h>

/* Between these two calls, a signal that asks for the end is let in only while waiting for input,
 * so none comes in the middle of a move. Any other fatal signal calls `restore` before it kills. */
void screen_signals_catch(void (*restore)(void));
void screen_signals_release(void);

/* Returns false if a signal came before any input. */
bool screen_signals_wait_for_input(void);
bool screen_signals_ask_to_end(void);

/* If a signal other than Ctrl-C's asked for the end, dies of it now, for the parent to see. */
void screen_signals_pass_on(void);
