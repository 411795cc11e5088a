/* The menu on the full screen. */
#pragma once

#include "play/menu.h"
#include "settings/settings.h"

/* Sets `chosen` to an entry's index, or -1. Returns NULL, or why this terminal will not do. */
const char *screen_menu_choose(struct menu menu, const struct settings *settings, int *chosen);
