/* One board of a Sokoban file, as the layout of a level. */
#pragma once

#include "load/sokoban/lines.h"
#include "load/source/source.h"

/* Adds the level's `map` and, if it starts on a goal, its `player`. Reports what is wrong with it.
 */
void layout_add_board(struct parse_context context, struct buffer *yaml, struct lines rows);
