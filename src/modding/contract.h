/* Trying a type against the contract. */
#pragma once

#include "treasure/land.h"

/* Returns how a type breaks the contract of treasure/land.h on a few tries, or NULL. */
const char *contract_breach(const struct land_type *type);
