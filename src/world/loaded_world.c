/* A loaded world. */
#include "world/loaded_world.h"

#include <stdlib.h>

#include "world/draft.h"

void loaded_world_destroy(struct loaded_world *loaded)
{
    if (loaded != NULL) {
        arena_free(&loaded->arena);
        free(loaded);
    }
}

struct location location_of_world(const struct loaded_world *loaded)
{
    return location_of_file(loaded->draft->source);
}

const struct appearance *appearance_of(const struct loaded_world *loaded, const struct land *land)
{
    return &loaded->appearances[land - loaded->lands];
}

const struct land *loaded_world_land_of(const struct loaded_world *loaded, char symbol)
{
    for (int i = 0; i < loaded->world.land_count; i++) {
        if (loaded->appearances[i].symbol == symbol) {
            return &loaded->lands[i];
        }
    }
    return NULL;
}
