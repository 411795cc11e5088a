/* A map drawn in lines of text, with its legend. On a terminal, one that is too large is cut down
 * to the part around the player. Each text lies in the hunt's arena. */
#pragma once

#include "play/picture.h"
#include "ui/terminal.h"

/* The explored map, with axes, and if `trimmed` without its rows of fog. */
const char *text_map_explored(const struct hunt *hunt, const struct terminal *terminal,
                              bool trimmed);

/* The whole map, with arrows between the cells along a route. */
const char *text_map_route(const struct hunt *hunt, const struct terminal *terminal,
                           struct route route);

/* The whole map. Off a terminal, its rows can be pasted into a layout. */
const char *text_map_whole(const struct hunt *hunt, const struct terminal *terminal);

/* What stands for a mark in ASCII, after a cell's symbol or in place of fog; or NULL. */
const char *text_map_glyph(const struct hunt *hunt, enum mark mark);
