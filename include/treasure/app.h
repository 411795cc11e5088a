/* The game as a program. */
#ifndef TREASURE_APP_H
#define TREASURE_APP_H

#include "treasure/api.h"
#include "treasure/land.h"

TREASURE_BEGIN_API

/* The whole program, with more land types. `extra_types` ends at a NULL name, and may be NULL. One
 * that has a built-in type's name takes its place. Returns the exit status. */
int treasure_main(int argc, char **argv, const struct land_type *extra_types);

TREASURE_END_API

#endif
