/* One line of a menu, for both faces that have one. */
#pragma once

#include "play/menu.h"

/* A menu's entry on one line: its title, its results, and as much about it as there is room for. */
const char *menu_line(struct arena *arena, const struct menu_entry *entry, int columns);
