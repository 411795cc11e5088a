/* A map drawn in lines of text. */
#pragma once

#include "base/buffer.h"
#include "play/hunt.h"
#include "ui/terminal.h"
#include "ui/trail.h"

/* Each adds what the hunt's view shows, with a legend. On a terminal, a map too large for it is cut
 * down to the part around the player. */

/* The explored map, with axes, '@' for the player and shading where the treasure can be, and if
 * `trimmed` without its rows of fog. */
void text_map_add_explored(const struct hunt *hunt, const struct terminal *terminal,
                           struct buffer *text, bool trimmed);

/* The same with arrows between the cells along a trail, and '@' where it starts. */
void text_map_add_route(const struct hunt *hunt, const struct terminal *terminal,
                        struct buffer *text, const struct trail *trail);

/* The whole of a finished hunt's map. Off a terminal, the rows can be pasted into a layout. */
void text_map_add_whole(const struct hunt *hunt, const struct terminal *terminal,
                        struct buffer *text);
