/* Describing a map in JSON, for the editor to paint on. */
#include "web/wasm/canvas.h"

#include "deal/drawn.h"
#include "engine/grid.h"
#include "modding/summary.h"
#include "ui/json/json_line.h"
#include "web/wasm/page.h"
#include "web/wasm/picture.h"

/* Adds a change to a key in the text. With no value, the key is taken out. */
static void add_change(json_t *changes, enum key_id id, json_t *value)
{
    json_line_append(changes,
                     json_pack("{s[ss] so*}", "path", world_keys[world_keys[id].parent].name,
                               world_keys[id].name, "value", value));
}

/* What must be written beside a layout with an '@', for it to give just this map. */
static json_t *describe_settings(const struct loaded_world *loaded)
{
    json_t *changes = json_array();
    if (loaded->draft->values[KEY_START].state == VALUE_GIVEN) {
        add_change(changes, KEY_START, json_null());
    }
    if (census_deals_puzzles(&loaded->world)) {
        add_change(changes, KEY_FOG, json_false());
        add_change(changes, KEY_SHORTEST, NULL);
        add_change(changes, KEY_TWISTS, NULL);
    }
    if (loaded->has_week && loaded->world.layout == NULL) {
        json_line_append(changes,
                         json_pack("{s[s] sn}", "path", world_keys[KEY_WEEK].name, "value"));
    }
    if (loaded->world.sets_insights) {
        add_change(changes, KEY_WINNABLE, json_string("logic"));
        add_change(changes, KEY_INSIGHTS, NULL);
    }
    add_change(changes, KEY_WIDTH, NULL);
    add_change(changes, KEY_HEIGHT, NULL);
    return changes;
}

static void add_land_change(json_t *changes, const struct land *land, enum key_id id, int value,
                            bool given)
{
    if (value > 0 || given) {
        json_line_append(changes, json_pack("{s[sss] si}", "path", world_keys[KEY_LANDS].name,
                                            land->name, world_keys[id].name, "value", value));
    }
}

/* No route turns back where nothing moves or changes. Such a drawing is counted as if it had many
 * walls, and some of the first thing that its rules know. */
static struct census census_for_puzzle(const struct map *map)
{
    enum { SOME = 3 };
    struct census census = census_of_map(map);
    bool still = !census.has_forms_or_things && !census.has_turns && !census.changes;
    int things = SOME;
    for (int i = 0; still && i < map->world->land_count; i++) {
        const struct land *land = &map->world->lands[i];
        if (land->motion != NULL) {
            census.cells[i] = things;
            things = 0;
        } else if (land->type->blocks && census.cells[i] > 0) {
            census.cells[i] = (int)map->cell_count;
        }
    }
    return census;
}

/* A puzzle has the same mix of lands as a drawing, on a smaller board. Common ground fills it, a
 * fifth of it may be wall, and it has a few of anything else. */
static void add_mix(json_t *changes, const struct map *map, const struct land *ground, int cells)
{
    enum { FEW = 4 };
    const struct world *world = map->world;
    struct census census = census_for_puzzle(map);
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        int drawn = census.cells[i];
        bool is_wall = land->motion == NULL && land->type->blocks && land->case_count == 0;
        bool fills = land == ground || (picture_is_ordinary_ground(land) && drawn > 2 * FEW);
        add_land_change(changes, land, KEY_WEIGHT, fills ? drawn : 0, land->weight > 0);
        add_land_change(changes, land, KEY_COUNT,
                        fills ? 0 : number_min(drawn, is_wall ? cells / 5 : FEW), land->count > 0);
    }
}

/* What must be written beside `twists`, for puzzles to be dealt from the rules of a level. */
static json_t *describe_puzzle(const struct map *map, const struct land *ground)
{
    enum { SHORTEST_SIDE = 5, LONGEST_SIDE = 7 };
    const struct world *world = map->world;
    int width = number_clamp(world->width, SHORTEST_SIDE, LONGEST_SIDE);
    int height = number_clamp(world->height, SHORTEST_SIDE, LONGEST_SIDE);
    json_t *changes = json_array();
    if (world->layout != NULL) {
        add_change(changes, KEY_LAYOUT, json_null());
        add_change(changes, KEY_THINGS, json_null());
        add_mix(changes, map, ground, width * height);
    }
    add_change(changes, KEY_START, json_null());
    add_change(changes, KEY_WIDTH, json_integer(width));
    add_change(changes, KEY_HEIGHT, json_integer(height));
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

static json_t *describe_effects(const struct world *world)
{
    json_t *effects = json_array();
    for (int i = 0; i < world->land_count; i++) {
        struct buffer text = {0};
        summary_add_effects(&text, world, &world->lands[i]);
        json_line_append(effects, json_string(buffer_text(&text)));
        buffer_free(&text);
    }
    return effects;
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
    return json_pack(
        "{so so so s[ii] si si sb sb ss# so so}", "lands", describe_lands(loaded, NULL), "effects",
        describe_effects(world), "rows", describe_rows(loaded, map), "start", world->start.x,
        world->start.y, "startLand", page_index(loaded, named), "ground",
        ground != NULL ? page_index(loaded, ground) : 0, "drawn", world->layout != NULL, "layered",
        values[KEY_THINGS].state == VALUE_GIVEN, "blank", &blank, 1, "settings",
        describe_settings(loaded), "puzzle", describe_puzzle(map, ground));
}
