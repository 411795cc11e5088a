/* The steps from a draft to a loaded world, for the loaders of worlds and of saved games. */
#pragma once

#include "load/world/loaded_world.h"

/* An empty loaded world, whose draft is ready to have files laid on it. */
struct loaded_world *build_begin(struct diagnostics *diagnostics, const struct land_type *registry);

/* The draft's `name`, or else the name of its file, less the ending and made fit to print. */
const char *build_name(struct loaded_world *loaded);

/* Fills in the loaded world from its draft, and reports the values that do not fit together. One
 * that is `unfinished` is not checked as a whole. */
void build_world(struct loaded_world *loaded, bool unfinished);
