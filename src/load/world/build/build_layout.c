/* Making a world's size, start and cells from its drawn layout. */
#include "load/world/build/build_layout.h"

#include "deal/drawn.h"
#include "engine/grid.h"
#include "load/world/build/build_lands.h"
#include "load/world/build/drawing.h"

/* Whether one more cell of a land changes a game, so that its author would want to know of it. */
static bool is_special(const struct loaded_world *loaded, const struct land *land)
{
    struct effect effect = effect_of(&loaded->world, land);
    bool special = effect.carries || effect.varies || effect.sight.radius > 1 || effect.locates;
    special |= land == loaded->win.covered || land == loaded->win.gone;
    for (int i = 0; i < loaded->world.item_count; i++) {
        special |= land->gives[i] > 0;
    }
    return special || -effect.gain >= draft_number(loaded->draft->values, KEY_START_ENERGY);
}

/* Warns that the commonest ground, which nobody chose, lies under the '@' or a thing. */
static void warn_of_ground(const struct loaded_world *loaded, struct location location,
                           const char *under, const struct land *ground)
{
    report_warning(loaded->diagnostics, location,
                   "the land under '%s' is '%s', as no ordinary land is drawn more often", under,
                   ground->name);
}

/* Gives ground to the cells in which only a thing or the '@' is drawn. */
static void fill_ground(struct loaded_world *loaded, struct drawing *drawing,
                        const struct land *commonest)
{
    struct draft *draft = loaded->draft;
    bool warned = false;
    for (int i = 0; i < drawing->width * drawing->height && !draft->doubtful; i++) {
        if (drawing->cells[i] != GRID_FOG) {
            continue;
        }
        const struct land *thing = drawing->things != NULL ? drawing->things[i] : NULL;
        const struct land *ground = commonest != NULL ? commonest : loaded->world.start_land;
        if (thing != NULL && thing->keeps_to != 0) {
            ground = build_named_land(loaded, written_of(loaded, thing)[KEY_KEEPS_TO].parts);
        } else if (thing != NULL && commonest != NULL && !warned && is_special(loaded, commonest)) {
            warn_of_ground(loaded, draft->values[KEY_LAYOUT].location, thing->name, commonest);
            report_help(loaded->diagnostics,
                        "draw the ground that you want there, and the thing in map.things");
            warned = true;
        }
        if (ground == NULL) {
            report_error(loaded->diagnostics, draft->values[KEY_LAYOUT].location,
                         "the layout has no land to put under its things");
            report_help(loaded->diagnostics,
                        "draw some ordinary ground, or name it in player.start_land");
            draft->doubtful = true;
        } else {
            drawing->cells[i] = grid_value(&loaded->world, ground);
        }
    }
}

static void start_at_mark(struct loaded_world *loaded, const struct drawing *drawing,
                          const struct land *commonest)
{
    struct world *world = &loaded->world;
    struct draft *draft = loaded->draft;
    const struct value *start = &draft->values[KEY_START];
    world->start = drawing->mark;
    if (start->state == VALUE_GIVEN && position_distance(start->position, drawing->mark) > 0) {
        report_error(loaded->diagnostics, location_later(start->location, drawing->mark_location),
                     "player.start is [%d, %d], but the layout's '@' is at [%d, %d]",
                     start->position.x, start->position.y, drawing->mark.x, drawing->mark.y);
        report_help(loaded->diagnostics,
                    "set player.start to null, or draw a land in place of the '@'");
        draft->doubtful = true;
    }
    if (draft->values[KEY_START_LAND].state != VALUE_ABSENT) {
        return;
    }
    world->start_land = commonest;
    if (world->start_land == NULL) {
        report_error(loaded->diagnostics, drawing->mark_location,
                     "the layout has no land to put under the '@'");
        report_help(loaded->diagnostics, "name an ordinary land in player.start_land");
        draft->doubtful = true;
    } else if (!draft->doubtful && is_special(loaded, commonest)) {
        warn_of_ground(loaded, drawing->mark_location, "@", commonest);
        report_help(loaded->diagnostics, "name the land that you want there in player.start_land");
    }
}

/* A size that was only inherited is overridden like any other value, and needs no warning. */
static bool warn_of_size(const struct draft *draft, enum key_id id, int drawn)
{
    const struct value *size = &draft->values[id];
    int layout_order = draft->values[KEY_LAYOUT].location.source->order;
    if (size->state != VALUE_GIVEN || size->in_level < draft->values[KEY_LAYOUT].in_level ||
        size->location.source->order < layout_order ||
        (size->number == drawn && size->location.source->order == layout_order)) {
        return false;
    }
    report_warning(draft->context.diagnostics, size->location,
                   "this size is not used, since the map is drawn in map.layout");
    report_help(draft->context.diagnostics,
                "leave it out, or set map.layout to null for a random map");
    return true;
}

void build_layout(struct loaded_world *loaded)
{
    struct world *world = &loaded->world;
    struct draft *draft = loaded->draft;
    const struct value *layout = &draft->values[KEY_LAYOUT];
    const struct value *things = &draft->values[KEY_THINGS];
    struct drawing drawing;
    if (layout->state == VALUE_ABSENT && things->state == VALUE_GIVEN &&
        value_override(things) >= draft->source->order) {
        report_error(loaded->diagnostics, things->location,
                     "'things' lie on a layout, and there is none");
        report_help(loaded->diagnostics, "draw one in map.layout, or give each thing a 'count'");
    }
    if (layout->state != VALUE_GIVEN) {
        return;
    }
    if (!drawing_read(draft->context, loaded, layout->node, &drawing)) {
        draft->doubtful = true;
        return;
    }
    const struct land *commonest = drawn_commonest_ground(
        world, drawing.cells, drawing.width * drawing.height, drawing.things);
    world->width = drawing.width;
    world->height = drawing.height;
    world->layout = drawing.cells;
    world->start = (struct position){world->width / 2, world->height / 2};
    if (!warn_of_size(draft, KEY_WIDTH, world->width)) {
        warn_of_size(draft, KEY_HEIGHT, world->height);
    }
    if (drawing.marked) {
        start_at_mark(loaded, &drawing, commonest);
    }
    fill_ground(loaded, &drawing, commonest);
    if (things->state == VALUE_GIVEN &&
        !drawing_read_things(draft->context, loaded, things->node, &drawing)) {
        draft->doubtful = true;
    }
    world->things = drawing.things;
}
