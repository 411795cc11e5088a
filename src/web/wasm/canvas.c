/* A map as the editor paints on it. */
#include "web/wasm/canvas.h"

#include "deal/drawn.h"
#include "engine/grid.h"
#include "ui/json/json_line.h"
#include "web/wasm/page.h"
#include "web/wasm/picture.h"

/* A change to a key in the text. With no value, the key is taken out. */
static json_t *describe_change(enum key_id id, json_t *value)
{
    return json_pack("{s[ss] so*}", "path", world_keys[world_keys[id].parent].name,
                     world_keys[id].name, "value", value);
}

/* What must be written beside a layout with an '@', for it to give just this map. */
static json_t *describe_settings(const struct loaded_world *loaded)
{
    json_t *changes = json_array();
    if (loaded->draft->values[KEY_START].state == VALUE_GIVEN) {
        json_line_append(changes, describe_change(KEY_START, json_null()));
    }
    if (loaded->world.shortest > 0) {
        json_line_append(changes, describe_change(KEY_FOG, json_false()));
        json_line_append(changes, describe_change(KEY_SHORTEST, NULL));
    }
    json_line_append(changes, describe_change(KEY_WIDTH, NULL));
    json_line_append(changes, describe_change(KEY_HEIGHT, NULL));
    return changes;
}

static json_t *describe_rows(const struct loaded_world *loaded, const struct map *map)
{
    json_t *rows = json_array();
    for (struct position at = {0, 0}; at.y < map->height; at.y++) {
        json_t *row = json_array();
        for (at.x = 0; at.x < map->width; at.x++) {
            json_line_append(row,
                             json_pack("{si si}", "land", page_index(loaded, map_land_at(map, at)),
                                       "thing", page_index(loaded, map_thing_at(map, at))));
        }
        json_line_append(rows, row);
    }
    return rows;
}

json_t *describe_canvas(const struct loaded_world *loaded, const struct map *map)
{
    const struct world *world = &loaded->world;
    const struct value *values = loaded->draft->values;
    if (world->width > PAGE_LONGEST_SIDE || world->height > PAGE_LONGEST_SIDE) {
        return NULL;
    }
    const struct land *ground =
        drawn_commonest_ground(world, map->cells, (int)map->cell_count, NULL);
    const struct land *named =
        values[KEY_START_LAND].state == VALUE_GIVEN ? world->start_land : NULL;
    char blank = loaded_world_symbol(loaded, NULL, NULL);
    return json_pack("{so so s[ii] si si sb sb ss# so}", "lands", describe_lands(loaded), "rows",
                     describe_rows(loaded, map), "start", world->start.x, world->start.y,
                     "startLand", page_index(loaded, named), "ground",
                     ground != NULL ? page_index(loaded, ground) : 0, "drawn",
                     world->layout != NULL, "layered", values[KEY_THINGS].state == VALUE_GIVEN,
                     "blank", &blank, 1, "settings", describe_settings(loaded));
}
