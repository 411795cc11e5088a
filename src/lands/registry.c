/* Finding a land type by its name. */
#include "lands/registry.h"

#include <string.h>

#include "base/memory.h"
#include "lands/types.h"

static size_t count_types(const struct land_type *registry)
{
    size_t count = 0;
    while (registry != NULL && registry[count].name != NULL) {
        count++;
    }
    return count;
}

const struct land_type *registry_with(struct arena *arena, const struct land_type *extra)
{
    size_t extras = count_types(extra);
    size_t total = extras + count_types(registry_builtin);
    struct land_type *all = arena_allocate(arena, total + 1, sizeof *all);
    for (size_t i = 0; i < total; i++) {
        all[i] = i < extras ? extra[i] : registry_builtin[i - extras];
    }
    return all;
}

const struct land_type *registry_find(const struct land_type *registry, const char *name)
{
    for (const struct land_type *type = registry; type->name != NULL; type++) {
        if (strcmp(type->name, name) == 0) {
            return type;
        }
    }
    return NULL;
}

bool registry_is_classic(const char *name)
{
    static const char *const classic[] = {"plain", "forest",  "desert",  "orchard", "lake",
                                          "ruins", "barrier", "lookout", "signpost"};
    for (size_t i = 0; i < COUNT_OF(classic); i++) {
        if (strcmp(name, classic[i]) == 0) {
            return true;
        }
    }
    return false;
}
