/* The keys of a world file. */
#include "world/keys.h"

#include "source/spelling.h"
#include "treasure/world.h"

enum {
    MAX_CELLS = WORLD_MAX_SIDE * WORLD_MAX_SIDE,
    MAX_CHANGE = 1000,
    MAX_WEIGHT = 1000000,
    MAX_DISTANCE = 1000000
};

/* clang-format off */
const struct key world_keys[KEY_TOTAL] = {
    [KEY_EXTENDS] = {KEY_TOP, VALUE_LINE, "extends", "default",
        .meaning = "The world that this one changes: a shipped world's name, or a path from this file."},
    [KEY_NAME] = {KEY_TOP, VALUE_LINE, "name", "Marshes",
        .meaning = "The world's name, shown at the start. It is not inherited."},
    [KEY_INTRO] = {KEY_TOP, VALUE_TEXT, "intro", "Find the ruins.",
        .meaning = "Shown at the start of a game."},
    [KEY_OUTRO] = {KEY_TOP, VALUE_TEXT, "outro", "Thank you for playing.",
        .meaning = "Shown at the end of a game. It is not inherited."},
    [KEY_MAP] = {KEY_TOP, VALUE_SECTION, "map", "width: 10",
        .meaning = "The map's size, or a drawing of it."},
    [KEY_PLAYER] = {KEY_TOP, VALUE_SECTION, "player", "energy: 5",
        .meaning = "How the player starts."},
    [KEY_LANDS] = {KEY_TOP, VALUE_LANDS, "lands", "swamp:",
        .meaning = "The lands, each under its name."},
    [KEY_TEXT] = {KEY_TOP, VALUE_PHRASES, "text", "won: You made it!",
        .meaning = "The game's own words, for a new theme or language."},

    [KEY_WIDTH] = {KEY_MAP, VALUE_INTEGER, "width", "10",
        "The number of cells from west to east.", 1, WORLD_MAX_SIDE, 10},
    [KEY_HEIGHT] = {KEY_MAP, VALUE_INTEGER, "height", "10",
        "The number of cells from north to south.", 1, WORLD_MAX_SIDE, 10},
    [KEY_LAYOUT] = {KEY_MAP, VALUE_LAYOUT, "layout", "[\"@.T\", \"o~X\"]",
        .meaning = "A drawn map: rows of the lands' symbols. One @ may mark the start."},
    [KEY_WINNABLE] = {KEY_MAP, VALUE_BOOLEAN, "winnable", "true",
        "Deal only maps that can be won.", 0, 1, 1},

    [KEY_START_ENERGY] = {KEY_PLAYER, VALUE_INTEGER, "energy", "5",
        "The energy at the start.", 1, WORLD_MAX_ENERGY, 5},
    [KEY_MAX_ENERGY] = {KEY_PLAYER, VALUE_INTEGER, "max_energy", "12",
        "The most energy that the player can hold.", 1, WORLD_MAX_ENERGY, WORLD_MAX_ENERGY},
    [KEY_START] = {KEY_PLAYER, VALUE_POSITION, "start", "[0, 0]",
        "The start cell as [x, y], from [0, 0] in the north-west.", 0, WORLD_MAX_SIDE - 1, 0},
    [KEY_START_LAND] = {KEY_PLAYER, VALUE_LAND_NAME, "start_land", "forest",
        .meaning = "The land of the start cell."},

    [KEY_TYPE] = {KEY_LANDS, VALUE_TYPE, "type", "plain",
        .meaning = "How the land behaves. By default its name if that is a type, and else plain."},
    [KEY_DESCRIPTION] = {KEY_LANDS, VALUE_TEXT, "description", "a reeking swamp",
        .meaning = "What the land looks like from next door."},
    [KEY_OUTCOME] = {KEY_LANDS, VALUE_TEXT, "outcome", "You wade through the mud",
        .meaning = "What is told on a visit, or why a barrier cannot be entered."},
    [KEY_ENERGY] = {KEY_LANDS, VALUE_INTEGER, "energy", "-2",
        "What each visit adds to the energy.", -MAX_CHANGE, MAX_CHANGE, 0},
    [KEY_WEIGHT] = {KEY_LANDS, VALUE_WEIGHT, "weight", "1",
        "How common the land is. Only the ratios between lands matter.", 0, MAX_WEIGHT, 0},
    [KEY_COUNT] = {KEY_LANDS, VALUE_INTEGER, "count", "1",
        "How many are placed on top of the weighted cells.", 0, MAX_CELLS, 0},
    [KEY_MIN_DISTANCE] = {KEY_LANDS, VALUE_INTEGER, "min_distance", "3",
        "The fewest steps from the start at which count places them.", 0, MAX_DISTANCE, 1},
    [KEY_MAX_DISTANCE] = {KEY_LANDS, VALUE_INTEGER, "max_distance", "8",
        "The most steps from the start at which count places them.", 1, MAX_DISTANCE, 0},
    [KEY_BECOMES] = {KEY_LANDS, VALUE_LAND_NAME, "becomes", "desert",
        .meaning = "The land that the cell turns into after a visit."},
    [KEY_RADIUS] = {KEY_LANDS, VALUE_INTEGER, "radius", "3",
        "How many steps a lookout sees.", 1, WORLD_MAX_SIDE, 3},
    [KEY_SYMBOL] = {KEY_LANDS, VALUE_SYMBOL, "symbol", "\"%\"",
        .meaning = "One ASCII character for maps and layouts, unique in the world."},
    [KEY_ICON] = {KEY_LANDS, VALUE_ICON, "icon", "🌲",
        .meaning = "One character of any script, or an emoji, for the full-screen map."},
    [KEY_COLOR] = {KEY_LANDS, VALUE_COLOR, "color", "green",
        .meaning = "A terminal colour's name, or \"#rrggbb\"."},
};
/* clang-format on */

enum key_id world_keys_find(enum key_id parent, const char *typed)
{
    enum key_id id = 0;
    while (id < KEY_TOTAL &&
           !(world_keys[id].parent == parent && spelling_is(typed, world_keys[id].name))) {
        id++;
    }
    return id;
}
