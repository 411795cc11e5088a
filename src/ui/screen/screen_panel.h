/* The panel beside the full-screen map: the energy, and the neighbours or the review. */
#pragma once

#include "ui/screen/screen.h"

struct area screen_draw_panel(struct screen *screen, struct area area); /* returns what is left */
