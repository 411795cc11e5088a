/* The full-screen map. */
#pragma once

#include "ui/screen/screen.h"

/* Fitting picks the size of the tiles, and gives that of the map. The
 * map keeps the camera within its bounds. */
struct area screen_fit_map(struct screen *screen, struct area room);
void screen_draw_map(struct screen *screen, struct area area);

/* Draws one cell at the left of an area, as canvas_put() does a text. */
void screen_draw_tile(struct screen *screen, struct area *area, struct tile tile);
