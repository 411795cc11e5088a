/* The contract of treasure/land.h, tried on a few states. */
#pragma once

#include "treasure/land.h"

/* How a type was seen to break it, or NULL. */
const char *contract_breach(const struct land_type *type);
