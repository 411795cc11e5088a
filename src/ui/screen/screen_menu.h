/* Showing the menu of worlds on the full screen, and reading a choice from it. */
#pragma once

#include "play/menu.h"
#include "ui/settings/settings.h"

const char *screen_menu_choose(struct menu menu, const struct settings *settings, int *chosen);
