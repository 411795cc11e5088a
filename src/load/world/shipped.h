/* Finding a world by its name. */
#pragma once

#include "base/arena.h"
#include "base/spelling.h"

/* A world of data/, which the build copies in. */
struct shipped_world {
    const char *name;
    const unsigned char *bytes; /* the file, and a NUL */
    size_t length;
};

/* In the order of their names, ending with one whose name is NULL. */
extern const struct shipped_world shipped_worlds[];

/* The text of data/menu.txt, and a NUL. */
extern const unsigned char shipped_menu[];

/* The world of that name, in any letter case, or NULL. */
const struct shipped_world *shipped_find(const char *name);

/* The search for the world that was meant, ready for report_guess(). */
struct guess shipped_guess(const char *typed);

/* The user's own worlds are the files NAME.yaml in treasure/worlds/ under XDG_DATA_HOME. This gives
 * the path of one, or NULL. */
const char *own_world_find(struct arena *arena, const char *name);

/* Where the file of such a name would be. There must be a folder for it. */
const char *own_world_path(struct arena *arena, const char *name);

/* Their names in order, and then NULL. */
const char *const *own_world_list(struct arena *arena);

/* The same for any folder, which may be NULL. */
const char *const *own_worlds_in(struct arena *arena, const char *folder);
