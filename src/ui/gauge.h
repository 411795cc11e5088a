/* How full the energy bar is, and how good a step looks. */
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

enum tone gauge_tone_of_step(struct view *view, enum direction way, bool fatal);
