/* The scout: the strongest bot, and the voice of `hint`. It sees only the view. */
#pragma once

#include "treasure/view.h"

enum reason {
    REASON_TREASURE,
    REASON_ENERGY,
    REASON_LOOKOUT,
    REASON_SIGNPOST,
    REASON_BEARING,
    REASON_EXPLORE,
    REASON_LAST_RESORT
};

struct advice {
    enum direction direction;
    enum reason reason;
};

struct scout;

struct scout *scout_create(const struct world *rules);
void scout_destroy(struct scout *scout);

/* Forgets the last game. Call it before each one, and after an undo. */
void scout_begin(struct scout *scout);

/* The scout's move in a game that is in play, whoever made the moves so far. */
struct advice scout_advise(struct scout *scout, struct view *view);
