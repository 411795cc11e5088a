/* The registry: one row for each land type. */
#include "lands/registry.h"

#include <stddef.h>
#include <string.h>

const struct land_type registry_builtin[] = {
    {"plain", plain_describe, plain_visit, .fixed = true},
    {"forest", plain_describe, plain_visit, .fixed = true},
    {"desert", plain_describe, plain_visit, .fixed = true},
    {"orchard", plain_describe, plain_visit, .fixed = true},
    {"lake", plain_describe, plain_visit, .fixed = true},
    {"ruins", plain_describe, ruins_visit, .fixed = true, .wins = true},
    {"barrier", plain_describe, plain_visit, .fixed = true, .blocks = true},
    {"lookout", plain_describe, lookout_visit, .fixed = true, .has_radius = true},
    {"signpost", plain_describe, signpost_visit, .fixed = true},
    {"hazard", plain_describe, plain_visit, .fixed = true, .kills = true},
    {"milestone", plain_describe, milestone_visit, .fixed = true},
    {"ice", plain_describe, ice_visit, .fixed = true},
    {"current", plain_describe, current_visit, .fixed = true, .has_direction = true},
    {"portal", plain_describe, portal_visit, .fixed = true, .has_destination = true},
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

bool registry_implies(const char *name)
{
    const struct land_type *type = registry_find(registry_builtin, name);
    return type != NULL && type <= registry_find(registry_builtin, "signpost");
}
