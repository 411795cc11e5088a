/* The menu as a numbered list. */
#pragma once

#include "play/menu.h"

/* Returns the index of the entry chosen, or -1 for none. */
int text_menu_choose(struct menu menu);

/* After a playthrough has ended, asks whether to go back to the menu. */
bool text_menu_is_wanted(const struct playthrough *play);
