/* The legend of the full-screen map, in play and in help. */
#pragma once

#include "ui/screen/screen.h"

void screen_draw_legend(struct screen *screen, struct area area, bool whole);

/* How many entries of the legend an area can hold. */
int screen_legend_room(struct area area);
