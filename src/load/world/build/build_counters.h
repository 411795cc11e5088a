/* Checking what a world's counters count. */
#pragma once

#include "load/world/loaded_world.h"

void build_check_counters(const struct loaded_world *loaded);
