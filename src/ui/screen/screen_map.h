/* Fitting the map into the full-screen view, and drawing it. */
#pragma once

#include "ui/screen/screen.h"

/* Chooses the size of the tiles, and returns that of the map. */
struct area screen_fit_map(struct screen *screen, struct area room);

/* It also moves the camera back within the map's bounds. */
void screen_draw_map(struct screen *screen, struct area area);

/* Draws one cell at the left of an area, as canvas_put() does a text. */
void screen_draw_tile(struct screen *screen, struct area *area, struct tile tile);
