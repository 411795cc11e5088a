/* The worlds of data/, which the build copies into the program. */
#pragma once

#include <stddef.h>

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
