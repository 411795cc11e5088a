/* Checking that the keys of one land fit together. */
#pragma once

#include "load/world/loaded_world.h"

void build_check_land(struct loaded_world *loaded, int index);
