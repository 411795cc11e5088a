/* The land types that are compiled in, and the behaviours that they are made of. */
#pragma once

#include "base/arena.h"
#include "treasure/land.h"

/* A registry is an array of types that ends with one whose name is NULL. */
extern const struct land_type registry_builtin[];

/* A registry of `extra`, which may be NULL, and then the built-in types. */
const struct land_type *registry_with(struct arena *arena, const struct land_type *extra);

/* The first type of that name, or NULL. */
const struct land_type *registry_find(const struct land_type *registry, const char *name);

/* Whether this is the name of one of the first release's types. Only those are implied by a land's
 * name, since its worlds may have plain lands called anything else. */
bool registry_implies(const char *name);

const char *plain_describe(const struct land *land);
struct sight plain_visit(const struct land *land, struct player *player);
struct sight ruins_visit(const struct land *land, struct player *player);
struct sight lookout_visit(const struct land *land, struct player *player);
struct sight signpost_visit(const struct land *land, struct player *player);
struct sight milestone_visit(const struct land *land, struct player *player);
struct sight ice_visit(const struct land *land, struct player *player);
struct sight current_visit(const struct land *land, struct player *player);
struct sight portal_visit(const struct land *land, struct player *player);
