/* What there is to play. */
#pragma once

#include "play/place.h"

enum menu_kind { MENU_RESUME, MENU_DAILY, MENU_WORLD };

struct menu_entry {
    enum menu_kind kind;
    const char *target; /* a saved game's path, or a world as --world takes it */
    const char *title;
    const char *about;
    const char *results;
    const struct place *place; /* These two are for a world. */
    const struct level_place *level;
    bool next; /* it is the level that its pack would open at */
};

/* It lists a game to go on with, the dailies, and every level: of the shipped worlds from gentle to
 * hard, of the user's own, and of any other pack that has been played. */
struct menu {
    struct menu_entry *entries;
    int count;
    const struct past *past;
};

struct menu menu_build(const struct session *session, struct arena *arena);
