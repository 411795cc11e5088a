/* Checking a world as a whole: can maps be dealt from it, and does each land turn up? */
#pragma once

#include "load/world/loaded_world.h"

void build_check_whole(struct loaded_world *loaded);
