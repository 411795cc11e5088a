/* A map drawn in lines of text. */
#pragma once

#include "play/scene/picture.h"
#include "ui/terminal.h"

/* These draw a map and its legend in lines of text, which lie in the hunt's arena. On a terminal, a
 * map that is too large is cut down to the part around the player. This is the explored map, with
 * axes. It is whole unless it would take more than so many `rows`. */
const char *text_map_explored(struct picture picture, const struct terminal *terminal, int rows);

/* The whole map, with arrows between the cells along a route. A terminal on which that would take
 * more than so many `rows` gets a more compact one. */
const char *text_map_route(const struct playthrough *play, const struct terminal *terminal,
                           struct route route, int rows);

/* The whole map. Off a terminal, its rows can be pasted into a layout. */
const char *text_map_whole(const struct playthrough *play, const struct terminal *terminal);

/* These two lay out the axes, here and on the full screen. Every column has its number if those fit
 * in the `pitch` from one cell to the next, and otherwise every other column has. */
int text_map_row_number_width(const struct world *world);
bool text_map_numbers_column(struct span across, int pitch, int x);

/* What stands for a mark in ASCII, after a cell's symbol or in place of fog; or NULL. */
const char *text_map_glyph(const struct playthrough *play, enum mark mark);

/* What is drawn after a tile's symbol: its label, or else the sign of its clue if that can be
 * shown. */
const char *text_map_label(const struct tile *tile, bool unicode);

/* The glyph of a note, which is drawn in place of the symbol; or NULL. */
const char *text_map_note(const struct playthrough *play, const struct tile *tile);

/* How many columns a cell needs, with what is drawn after its symbol. */
int text_map_pitch(const struct loaded_world *loaded);
