/* The registry: one row for each land type. */
#include "lands/registry.h"

#include <stddef.h>
#include <string.h>

const struct land_type registry_builtin[] = {
    {.name = "plain", .describe = plain_describe, .visit = plain_visit},
    {.name = "forest", .describe = plain_describe, .visit = plain_visit},
    {.name = "desert", .describe = plain_describe, .visit = plain_visit},
    {.name = "orchard", .describe = plain_describe, .visit = plain_visit},
    {.name = "lake", .describe = plain_describe, .visit = plain_visit},
    {.name = "ruins", .describe = plain_describe, .visit = ruins_visit, .wins = true},
    {.name = "barrier", .describe = plain_describe, .visit = plain_visit, .blocks = true},
    {.name = "lookout", .describe = plain_describe, .visit = lookout_visit, .has_radius = true},
    {.name = "signpost", .describe = plain_describe, .visit = signpost_visit},
    {.name = NULL},
};

const struct land_type *registry_with(struct arena *arena, const struct land_type *extra)
{
    size_t count = 0;
    while (extra != NULL && extra[count].name != NULL) {
        count++;
    }
    struct land_type *all = arena_allocate(arena, 1, count * sizeof *all + sizeof registry_builtin);
    for (size_t i = 0; i < count; i++) {
        all[i] = extra[i];
    }
    memcpy(&all[count], registry_builtin, sizeof registry_builtin);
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
