/* The lines of a menu, for both front ends that have one. */
#pragma once

#include "play/menu.h"

/* A menu's entry on one line: its title, its results and, if there is room, what it is about. */
const char *menu_line(struct arena *arena, const struct menu_entry *entry, int columns);

/* The entries that one line stands for. */
struct fold {
    int count;
    int shown; /* the index of the one to play next */
};

/* Only if `folding` do the levels of the pack that begins at `first` share a line. */
struct fold menu_fold(struct menu menu, int first, bool folding);
