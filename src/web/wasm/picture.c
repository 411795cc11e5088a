/* Describing a playthrough's map in JSON, for the page to draw. */
#include "web/wasm/picture.h"

#include "engine/rules.h"
#include "play/scene/roles.h"
#include "play/scene/telling/goal.h"
#include "ui/json/json_line.h"
#include "web/wasm/page.h"

enum { FLOOD_SEEN_FROM = 4 };

bool picture_is_ordinary_ground(const struct land *land)
{
    return land->motion == NULL && rules_may_start_on(land);
}

static json_t *describe_color(struct color color)
{
    if (color.kind == COLOR_RGB) {
        return json_sprintf("#%06x", (unsigned)color.value);
    }
    return color.kind == COLOR_NAMED ? json_string(color_names[color.value]) : json_null();
}

static json_t *describe_land(const struct loaded_world *loaded, int index, struct casting casting)
{
    const struct appearance *appearance = &loaded->appearances[index];
    const struct land *land = &loaded->lands[index];
    bool chosen = written_of(loaded, land)[KEY_SYMBOL].location.source == NULL;
    return json_pack("{ss sb ss# sb ss? so sb sb ss ss sb sb si ss?}", "name", land->name, "thing",
                     land->motion != NULL, "symbol", &appearance->symbol, 1, "symbolIsChosen",
                     chosen, "icon", appearance->icon, "color", describe_color(appearance->color),
                     "blocks", land->type->blocks, "ordinary", picture_is_ordinary_ground(land),
                     "role", roles_name(casting.role), "does", roles_meaning(casting.role), "shut",
                     casting.shut, "onlyForm", casting.only_form, "variant", casting.variant,
                     "points",
                     land_has_direction(land) ? command_forms[land->direction].name : NULL);
}

static const char *name_kind_of_clue(const struct loaded_world *loaded, const struct land *land)
{
    if (clue_counts_here(land)) {
        return (land->area & (LAND_AREA_ROW | LAND_AREA_COLUMN)) != 0 ? "lines" : "near";
    }
    return effect_of(&loaded->world, land).locates ? "locates" : NULL;
}

json_t *describe_lands(const struct loaded_world *loaded, const struct player *player)
{
    struct casting cast[WORLD_MAX_LANDS];
    json_t *lands = json_array();
    roles_cast(loaded, player, cast);
    for (int i = 0; i < loaded->world.land_count; i++) {
        json_t *land = describe_land(loaded, i, cast[i]);
        json_line_set(land, "clue", json_pack("s?", name_kind_of_clue(loaded, &loaded->lands[i])));
        json_line_set(land, "hides",
                      json_boolean(picture_hidden_by(loaded, &loaded->lands[i]) != 0));
        json_line_append(lands, land);
    }
    return lands;
}

static json_t *describe_tile(const struct picture *picture, struct tile tile, int flood)
{
    json_t *marks = json_array();
    for (enum mark mark = 0; mark < MARK_COUNT; mark++) {
        if (tile.marks[mark]) {
            json_line_append(marks, json_string(picture_mark_name(mark)));
        }
    }
    return json_pack(
        "{si si so ss si si ss? ss si si}", "land", page_index(picture->play->loaded, tile.land),
        "thing", page_index(picture->play->loaded, tile.thing), "marks", marks, "label",
        tile.label.text, "trail", tile.trail, "shortest", tile.shortest, "told", tile.told,
        "letter", (char[]){tile.letter, '\0'}, "areas", tile.areas, "flood", flood);
}

static json_t *describe_legend(const struct picture *picture)
{
    struct legend legend = picture_legend(picture);
    json_t *entries = json_array();
    for (int i = 0; i < legend.count; i++) {
        json_line_append(entries, json_pack("{so ss}", "tile",
                                            describe_tile(picture, legend.entries[i].tile, 0),
                                            "meaning", legend.entries[i].meaning));
    }
    return entries;
}

json_t *describe_picture(struct picture picture)
{
    if (picture.across.end - picture.across.first > PAGE_LONGEST_SIDE ||
        picture.down.end - picture.down.first > PAGE_LONGEST_SIDE) {
        picture_frame(&picture, picture.end, PAGE_LONGEST_SIDE, PAGE_LONGEST_SIDE);
    }
    struct span across = picture.across;
    struct span down = picture.down;
    const struct map *shown = known_of(picture.play->view).map;
    /* For each land, this rises as the move nears on which it turns deadly or dearer. */
    int floods[GRID_VALUES] = {0};
    for (int moves = FLOOD_SEEN_FROM; moves > 0 && picture.played; moves--) {
        uint64_t omens = goal_omens(picture.play, moves, false);
        for (int i = 0; i < WORLD_MAX_LANDS; i++) {
            floods[i] = (omens & grid_bit(i)) != 0 ? FLOOD_SEEN_FROM + 1 - moves : floods[i];
        }
    }
    json_t *tiles = json_array();
    for (struct position at = {0, down.first}; at.y < down.end; at.y++) {
        for (at.x = across.first; at.x < across.end; at.x++) {
            json_line_append(tiles, describe_tile(&picture, picture_tile(&picture, at),
                                                  floods[shown->cells[grid_cell(shown, at)]]));
        }
    }
    return json_pack("{si si si si s[ii] so so so ss ss?}", "left", across.first, "top", down.first,
                     "width", across.end - across.first, "height", down.end - down.first, "player",
                     picture.end.x, picture.end.y, "tiles", tiles, "lands",
                     describe_lands(picture.play->loaded, view_player(picture.play->view)),
                     "legend", describe_legend(&picture), "part", picture_part(&picture), "icon",
                     draft_text(picture.play->loaded->draft->values, KEY_PLAYER_ICON));
}
