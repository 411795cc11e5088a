/* How full the energy bar is. */
#ifndef UI_GAUGE_H
#define UI_GAUGE_H

#include "treasure/view.h"
#include "ui/terminal.h"

struct gauge {
    int filled;
    int length;
    enum tone tone;
};

/* A bar of at most `most` cells: one for each point of energy, where that fits. */
struct gauge gauge_of(const struct view *view, int most);

#endif
