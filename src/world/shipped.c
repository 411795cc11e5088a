/* Finding a shipped world. cmake/embed_worlds.cmake writes the table itself. */
#include "world/shipped.h"

const struct shipped_world *shipped_find(const char *name)
{
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        if (spelling_is(name, world->name)) {
            return world;
        }
    }
    return NULL;
}

struct guess shipped_guess(const char *typed)
{
    struct guess guess = {.typed = typed};
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        spelling_offer(&guess, world->name);
    }
    return guess;
}
