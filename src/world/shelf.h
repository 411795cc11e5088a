/* The user's own worlds: the files NAME.yaml in treasure/worlds/ under XDG_DATA_HOME. */
#pragma once

#include "base/arena.h"

/* The path of the world of that name, or NULL. A shipped world's name is never one. */
const char *shelf_find(struct arena *arena, const char *name);

/* Their names in order, and then NULL. */
const char *const *shelf_list(struct arena *arena);
