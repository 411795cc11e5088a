/* How full the energy bar is. */
#pragma once

#include "treasure/view.h"
#include "ui/terminal.h"

struct gauge {
    int filled;
    int length;
    enum tone tone;
};

/* A bar of at most `most` cells: one for each point of energy, where that fits. */
struct gauge gauge_of(const struct view *view, int most);
