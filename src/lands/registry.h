/* The land types that are compiled in, and how others join them. A registry is an array of types
 * that ends with one whose name is NULL. */
#pragma once

#include "base/arena.h"
#include "treasure/land.h"

/* A registry of `extra`, which may be NULL, and then the built-in types. */
const struct land_type *registry_with(struct arena *arena, const struct land_type *extra);

/* The first type of that name, or NULL. */
const struct land_type *registry_find(const struct land_type *registry, const char *name);

/* Whether this is the name of a classic type. A land with such a name has that type without saying
 * so. The list never grows, for a world may already have a plain land called "ice". */
bool registry_is_classic(const char *name);
