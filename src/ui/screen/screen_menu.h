/* The menu on the full screen. */
#pragma once

#include "play/menu.h"
#include "ui/settings/settings.h"

const char *screen_menu_choose(struct menu menu, const struct settings *settings, int *chosen);
