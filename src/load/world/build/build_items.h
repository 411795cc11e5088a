/* Making a world's items, from its `items` and from every land that names one. */
#pragma once

#include "load/world/loaded_world.h"

void build_items(struct loaded_world *loaded);
