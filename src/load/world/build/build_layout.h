/* Making a world's size, start and cells from its drawn layout. */
#pragma once

#include "load/world/loaded_world.h"

void build_layout(struct loaded_world *loaded);
