/* A map as the editor paints on it. */
#include "web/wasm/page.h"

#include "draft/draft.h"
#include "engine/grid.h"

/* A change to a key in the text. With no value, the key is taken out. */
static json_t *describe_change(enum key_id id, json_t *value)
{
    return json_pack("{s[ss] so*}", "path", world_keys[world_keys[id].parent].name,
                     world_keys[id].name, "value", value);
}

/* What must be written beside a layout with an '@', for it to give just this map. */
static json_t *describe_settings(const struct loaded_world *loaded, const struct land *start)
{
    json_t *changes = json_array();
    if (loaded->draft->values[KEY_START].state == VALUE_GIVEN) {
        json_line_append(changes, describe_change(KEY_START, json_null()));
    }
    if (loaded->draft->values[KEY_START_LAND].state != VALUE_GIVEN) {
        json_line_append(changes, describe_change(KEY_START_LAND, json_string(start->name)));
    }
    if (loaded->world.shortest > 0) {
        json_line_append(changes, describe_change(KEY_FOG, json_false()));
        json_line_append(changes, describe_change(KEY_SHORTEST, NULL));
    }
    json_line_append(changes, describe_change(KEY_WIDTH, NULL));
    json_line_append(changes, describe_change(KEY_HEIGHT, NULL));
    return changes;
}

static const struct land *ground_at(const struct world *world, const struct map *map,
                                    struct position at)
{
    if (map != NULL) {
        return map_land_at(map, at);
    }
    if (world->start_land != NULL && position_distance(at, world->start) == 0) {
        return world->start_land;
    }
    return &world->lands[world->layout[at.y * world->width + at.x]];
}

static const struct land *thing_at(const struct world *world, const struct map *map,
                                   struct position at)
{
    if (map != NULL) {
        return map_thing_at(map, at);
    }
    return world->things != NULL ? world->things[at.y * world->width + at.x] : NULL;
}

json_t *describe_canvas(const struct loaded_world *loaded, const struct map *map)
{
    const struct world *world = &loaded->world;
    if (world->width > PAGE_LONGEST_SIDE || world->height > PAGE_LONGEST_SIDE) {
        return NULL;
    }
    json_t *rows = json_array();
    for (struct position at = {0, 0}; at.y < world->height; at.y++) {
        json_t *row = json_array();
        for (at.x = 0; at.x < world->width; at.x++) {
            const struct land *thing = thing_at(world, map, at);
            json_line_append(row, json_pack("{si si}", "land",
                                            grid_value(world, ground_at(world, map, at)), "thing",
                                            thing != NULL ? grid_value(world, thing) : -1));
        }
        json_line_append(rows, row);
    }
    const struct land *start = ground_at(world, map, world->start);
    char blank = loaded_world_symbol(loaded, NULL, NULL);
    return json_pack("{so so s[ii] si sb sb ss# so}", "lands", describe_lands(loaded), "rows", rows,
                     "start", world->start.x, world->start.y, "ground", grid_value(world, start),
                     "drawn", map == NULL, "layered",
                     loaded->draft->values[KEY_THINGS].state == VALUE_GIVEN, "blank", &blank, 1,
                     "settings", describe_settings(loaded, start));
}
