/* What there is to play: a game to go on with, the daily, and every world and level. */
#pragma once

#include "saves/history.h"

enum menu_kind { MENU_RESUME, MENU_DAILY, MENU_WORLD };

struct menu_entry {
    enum menu_kind kind;
    int level;
    const char *target; /* a saved game's path, or a world as --world takes it */
    const char *title;
    const char *results;
    bool won; /* a world or level, at least once */
};

struct menu {
    struct menu_entry *entries;
    int count;
    struct history history; /* from which the results come */
};

/* Builds it in `arena`. A world that cannot be loaded is left out. */
struct menu menu_build(const struct land_type *registry, struct arena *arena);
