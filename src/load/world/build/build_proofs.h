/* Checking that a fair world has only what the proof of par covers, and likewise a dealt puzzle. */
#pragma once

#include "load/world/loaded_world.h"

void build_check_proofs(struct loaded_world *loaded);
