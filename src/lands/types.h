/* The built-in land types: a function for each behaviour, and a row of the registry for each. */
#pragma once

#include "treasure/land.h"

/* The table ends with one whose name is NULL. */
extern const struct land_type registry_builtin[];
