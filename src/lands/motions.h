/* The built-in motions: a function for each way of moving, and a row of the table for each. */
#pragma once

#include "treasure/land.h"

/* The table ends with one whose name is NULL. */
extern const struct land_motion registry_motions[];
