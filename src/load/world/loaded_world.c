/* Looking up a loaded world's lands, symbols and appearances. */
#include "load/world/loaded_world.h"

#include <stdlib.h>
#include <string.h>

void loaded_world_destroy(struct loaded_world *loaded)
{
    if (loaded != NULL) {
        arena_free(&loaded->arena);
        free(loaded);
    }
}

const char *loaded_world_weekday(const struct loaded_world *loaded)
{
    static const char *const names[] = {NULL,       "Monday", "Tuesday",  "Wednesday",
                                        "Thursday", "Friday", "Saturday", "Sunday"};
    return names[loaded->weekday];
}

const char *loaded_world_show_name(struct arena *arena, const char *pack, const char *name)
{
    bool is_number = name[strspn(name, "0123456789.#- ")] == '\0';
    return is_number && pack != NULL && strcmp(pack, name) != 0
               ? arena_format(arena, "%s %s", pack, name)
               : name;
}

struct location location_of_world(const struct loaded_world *loaded)
{
    return location_of_file(loaded->draft->source);
}

const struct appearance *appearance_of(const struct loaded_world *loaded, const struct land *land)
{
    return &loaded->appearances[land - loaded->lands];
}

char loaded_world_symbol(const struct loaded_world *loaded, const struct land *thing,
                         const struct land *ground)
{
    if (thing == NULL && ground == NULL) {
        return loaded->symbols['.'].thing == NULL ? '.' : '?';
    }
    for (int i = 0; thing != NULL && ground != NULL && i < SYMBOL_COUNT; i++) {
        if (loaded->symbols[i].thing == thing && loaded->symbols[i].ground == ground) {
            return (char)i;
        }
    }
    return appearance_of(loaded, thing != NULL ? thing : ground)->symbol;
}

const struct land *loaded_world_land_of(const struct loaded_world *loaded, char symbol)
{
    struct symbol drawn = loaded->symbols[(unsigned char)symbol];
    return drawn.thing != NULL ? drawn.thing : drawn.ground;
}

const struct value *written_of(const struct loaded_world *loaded, const struct land *land)
{
    return loaded->draft->lands[land - loaded->lands]->values;
}

bool land_has_direction(const struct land *land)
{
    return land->type->has_direction || (land->motion != NULL && land->motion->has_direction);
}

bool land_has_speed(const struct land *land)
{
    return land->motion != NULL && land->motion->choose != NULL && !land->motion->copies;
}
