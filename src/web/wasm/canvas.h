/* Describing a map in JSON, for the editor to paint on. */
#pragma once

#include "load/world/loaded_world.h"
#include "treasure/map.h"
#include "ui/json/json_line.h"

/* Returns NULL for a map that is too large. */
json_t *describe_canvas(const struct loaded_world *loaded, const struct map *map);
