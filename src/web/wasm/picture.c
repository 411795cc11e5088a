/* A hunt's map, for the page to draw. */
#include "web/wasm/picture.h"

#include "base/memory.h"
#include "play/narration.h"
#include "play/say.h"
#include "ui/tile.h"
#include "ui/trail.h"
#include "ui/viewport.h"
#include "web/wasm/page.h"

enum { LONGEST_SIDE = 50 };

static json_t *describe_color(struct color color)
{
    if (color.kind == COLOR_RGB) {
        return json_sprintf("#%06x", (unsigned)color.value);
    }
    return json_string(color.kind == COLOR_NAMED ? color_names[color.value] : "gray");
}

json_t *picture_of_lands(const struct loaded_world *loaded)
{
    json_t *lands = json_array();
    for (int i = 0; i < loaded->world.land_count; i++) {
        const struct appearance *appearance = &loaded->appearances[i];
        const struct land_type *type = loaded->lands[i].type;
        json_line_append(lands, json_pack("{ss# ss? so sb sb sb}", "symbol", &appearance->symbol, 1,
                                          "icon", appearance->icon, "color",
                                          describe_color(appearance->color), "blocks", type->blocks,
                                          "wins", type->wins, "appears", loaded->appears[i]));
    }
    return lands;
}

static int exits_of(const struct trail *trail, struct position at)
{
    int exits = 0;
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        exits |= trail_leaves(trail, at, way) << way;
    }
    return exits;
}

static json_t *describe_tile(const struct hunt *hunt, struct position at,
                             const struct trail *trails)
{
    struct tile tile = tile_at(hunt, at);
    int land = tile.land != NULL ? (int)(tile.land - hunt_world(hunt)->lands) : -1;
    return json_pack("{si sb sb sb ss si si}", "land", land, "start", tile.start, "shaded",
                     tile.shaded, "crossed", tile.crossed, "label", tile.label.text, "trail",
                     exits_of(&trails[0], at), "shortest", exits_of(&trails[1], at));
}

static json_t *describe_legend(const struct hunt *hunt)
{
    static const enum phrase marks[] = {PHRASE_LEGEND_YOU,      PHRASE_LEGEND_START,
                                        PHRASE_LEGEND_POSSIBLE, PHRASE_LEGEND_CROSSED,
                                        PHRASE_LEGEND_TRAIL,    PHRASE_LEGEND_SHORTEST};
    const struct loaded_world *loaded = hunt_world(hunt);
    struct buffer text = {0};
    json_t *lands = json_array();
    json_t *legend = json_pack("{so}", "lands", lands);
    for (int i = 0; i < loaded->world.land_count; i++) {
        narrate_land(hunt, &text, &loaded->lands[i]);
        json_line_append(lands, json_string(buffer_text(&text)));
        buffer_free(&text);
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        say(hunt, &text, marks[i], NULL);
        page_set_text(legend, phrase_forms[marks[i]].key, &text);
    }
    return legend;
}

json_t *picture_of_hunt(const struct hunt *hunt, struct route shortest)
{
    const struct world *world = &hunt_world(hunt)->world;
    struct trail trails[] = {trail_of_view(hunt_view(hunt)),
                             trail_of_route(hunt_record(hunt)->map, shortest)};
    struct position here = trails[0].end;
    struct span across = viewport_span(here.x, LONGEST_SIDE, world->width);
    struct span down = viewport_span(here.y, LONGEST_SIDE, world->height);
    json_t *tiles = json_array();
    for (struct position at = {0, down.first}; at.y < down.end; at.y++) {
        for (at.x = across.first; at.x < across.end; at.x++) {
            json_line_append(tiles, describe_tile(hunt, at, trails));
        }
    }
    trail_free(&trails[0]);
    trail_free(&trails[1]);
    json_t *picture =
        json_pack("{si si si si s[ii] so so so}", "left", across.first, "top", down.first, "width",
                  across.end - across.first, "height", down.end - down.first, "player", here.x,
                  here.y, "tiles", tiles, "lands", picture_of_lands(hunt_world(hunt)), "legend",
                  describe_legend(hunt));
    struct buffer part = {0};
    if (world->width > LONGEST_SIDE || world->height > LONGEST_SIDE) {
        say(hunt, &part, PHRASE_MAP_PART,
            WITH(say_position((struct position){across.first, down.first}).text,
                 say_position((struct position){across.end - 1, down.end - 1}).text));
    }
    page_set_text(picture, "part", &part);
    return picture;
}

json_t *picture_of_path(const struct hunt *hunt, int moves)
{
    const struct view *view = hunt_view(hunt);
    json_t *path = json_array();
    for (int i = moves; i < view_move_count(view); i++) {
        struct move move = view_move(view, i);
        struct position at = move.position;
        for (int visit = 0; visit < move.visit_count; visit++) {
            at = view_move_visit(view, i, visit).position;
            json_line_append(path, json_pack("[ii]", at.x, at.y));
        }
        if (position_distance(at, move.position) > 0) {
            json_line_append(path, json_pack("[ii]", move.position.x, move.position.y));
        }
    }
    return path;
}
