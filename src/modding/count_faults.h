/* The faults of a world that show when its items and its things are counted. */
#pragma once

#include "load/world/loaded_world.h"

/* Returns whether its last warning is of a way that is shut for good. */
bool examine_counts(struct diagnostics *diagnostics, const struct loaded_world *loaded);
