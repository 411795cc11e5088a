/* Summing up a good world: its size, and what each of its lands does. */
#pragma once

#include "load/world/loaded_world.h"

/* Adds a line for each land and item. */
void summary_add_lands(struct buffer *text, const struct loaded_world *loaded);

/* Adds what a land does beyond its role, as clauses that each begin with a comma. */
void summary_add_effects(struct buffer *text, const struct world *world, const struct land *land);
