/* The worlds that have names: those of data/, which the build copies in, and the user's own. */
#pragma once

#include "base/arena.h"
#include "source/spelling.h"

struct shipped_world {
    const char *name;
    const unsigned char *bytes; /* the file, and a NUL */
    size_t length;
};

/* In the order of their names, ending with one whose name is NULL. */
extern const struct shipped_world shipped_worlds[];

/* The world of that name, in any letter case, or NULL. */
const struct shipped_world *shipped_find(const char *name);

/* The search for the world that was meant, ready for spelling_advise(). */
struct guess shipped_guess(const char *typed);

/* The user's own worlds are the files NAME.yaml in treasure/worlds/ under XDG_DATA_HOME. This gives
 * the path of one, or NULL. A shipped world's name is never one. */
const char *shelf_find(struct arena *arena, const char *name);

/* Their names in order, and then NULL. */
const char *const *shelf_list(struct arena *arena);
