/* Summing up a good world: its size, and what each of its lands does. */
#pragma once

#include "load/world/loaded_world.h"

/* Adds a line for each land and item. */
void summary_add_lands(struct buffer *text, const struct loaded_world *loaded);
