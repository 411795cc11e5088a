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
    [KEY_ITEMS] = {KEY_TOP, VALUE_GROUP, "items", "water:",
        .meaning = "What the player can hold, each under its name. Lands may name others too."},
    [KEY_LANDS] = {KEY_TOP, VALUE_GROUP, "lands", "swamp:",
        .meaning = "The lands, each under its name."},
    [KEY_TEXT] = {KEY_TOP, VALUE_PHRASES, "text", "won: You made it!",
        .meaning = "The game's own words, for a new theme or language."},
    [KEY_LEVELS] = {KEY_TOP, VALUE_LEVELS, "levels", "[{name: One}, {name: Two}]",
        .meaning = "A list of levels, each laid over the world as a file that extends it would be."},

    [KEY_WIDTH] = {KEY_MAP, VALUE_INTEGER, "width", "10",
        "The number of cells from west to east.",
        .min = 1, .max = WORLD_MAX_SIDE, .fallback = 10},
    [KEY_HEIGHT] = {KEY_MAP, VALUE_INTEGER, "height", "10",
        "The number of cells from north to south.",
        .min = 1, .max = WORLD_MAX_SIDE, .fallback = 10},
    [KEY_LAYOUT] = {KEY_MAP, VALUE_LAYOUT, "layout", "[\"@.T\", \"o~X\"]",
        .meaning = "A drawn map: rows of the lands' symbols. One @ may mark the start."},
    [KEY_WINNABLE] = {KEY_MAP, VALUE_WINNABLE, "winnable", "true",
        "Deal only maps that can be won; with fair, only those that never need luck.",
        .min = 0, .max = 1, .fallback = 1},
    [KEY_FOG] = {KEY_MAP, VALUE_BOOLEAN, "fog", "false",
        "With false, every cell shows from the start.",
        .min = 0, .max = 1, .fallback = 1, .format = 2},

    [KEY_START_ENERGY] = {KEY_PLAYER, VALUE_INTEGER, "energy", "5",
        "The energy at the start.",
        .min = 1, .max = WORLD_MAX_ENERGY, .fallback = 5},
    [KEY_MAX_ENERGY] = {KEY_PLAYER, VALUE_INTEGER, "max_energy", "12",
        "The most energy that the player can hold.",
        .min = 1, .max = WORLD_MAX_ENERGY, .fallback = WORLD_MAX_ENERGY},
    [KEY_SPARE_ENERGY] = {KEY_PLAYER, VALUE_INTEGER, "spare_energy", "2",
        "In a fair world, the energy at the start beyond par.",
        .min = 0, .max = WORLD_MAX_ENERGY, .format = 2},
    [KEY_START] = {KEY_PLAYER, VALUE_POSITION, "start", "[0, 0]",
        "The start cell as [x, y], from [0, 0] in the north-west.",
        .min = 0, .max = WORLD_MAX_SIDE - 1},
    [KEY_START_LAND] = {KEY_PLAYER, VALUE_NAME, "start_land", "forest",
        .meaning = "The land of the start cell."},

    [KEY_ITEM_START] = {KEY_ITEMS, VALUE_INTEGER, "start", "3",
        "How many the player holds at the start.",
        .min = 0, .max = LAND_MAX_AMOUNT},
    [KEY_ITEM_MAX] = {KEY_ITEMS, VALUE_INTEGER, "max", "6",
        "The most that the player can hold.",
        .min = 1, .max = LAND_MAX_AMOUNT, .fallback = LAND_MAX_AMOUNT},
    [KEY_LABEL] = {KEY_ITEMS, VALUE_LINE, "label", "brass key",
        .meaning = "What the player calls it. By default, its name."},
    [KEY_RUNS_OUT] = {KEY_ITEMS, VALUE_TEXT, "runs_out", "Your flask is dry",
        .meaning = "Makes the item vital: with none left the game is lost, and this is told."},

    [KEY_TYPE] = {KEY_LANDS, VALUE_TYPE, "type", "plain",
        .meaning = "How the land behaves. By default plain, or its name if that is a classic type."},
    [KEY_DESCRIPTION] = {KEY_LANDS, VALUE_TEXT, "description", "a reeking swamp",
        .meaning = "What the land looks like from next door."},
    [KEY_OUTCOME] = {KEY_LANDS, VALUE_TEXT, "outcome", "You wade through the mud",
        .meaning = "What is told on a visit, or why a barrier cannot be entered."},
    [KEY_ENERGY] = {KEY_LANDS, VALUE_INTEGER, "energy", "-2",
        "What each visit adds to the energy.",
        .min = -MAX_CHANGE, .max = MAX_CHANGE},
    [KEY_WEIGHT] = {KEY_LANDS, VALUE_WEIGHT, "weight", "1",
        "How common the land is. Only the ratios between lands matter.",
        .min = 0, .max = MAX_WEIGHT},
    [KEY_COUNT] = {KEY_LANDS, VALUE_INTEGER, "count", "1",
        "How many are placed on top of the weighted cells.",
        .min = 0, .max = MAX_CELLS},
    [KEY_MIN_DISTANCE] = {KEY_LANDS, VALUE_INTEGER, "min_distance", "3",
        "The fewest steps from the start at which count places them.",
        .min = 0, .max = MAX_DISTANCE, .fallback = 1},
    [KEY_MAX_DISTANCE] = {KEY_LANDS, VALUE_INTEGER, "max_distance", "8",
        "The most steps from the start at which count places them.",
        .min = 1, .max = MAX_DISTANCE},
    [KEY_BECOMES] = {KEY_LANDS, VALUE_NAME, "becomes", "desert",
        .meaning = "The land that the cell turns into after a visit."},
    [KEY_RADIUS] = {KEY_LANDS, VALUE_INTEGER, "radius", "3",
        "How many steps a lookout sees.",
        .min = 1, .max = WORLD_MAX_SIDE, .fallback = 3},
    [KEY_DIRECTION] = {KEY_LANDS, VALUE_DIRECTION, "direction", "east",
        .meaning = "The way in which a current carries the player.", .format = 2},
    [KEY_TO] = {KEY_LANDS, VALUE_NAME, "to", "forest",
        .meaning = "The land to whose next cell a portal leads. By default, its own.", .format = 2},
    [KEY_GIVES] = {KEY_LANDS, VALUE_AMOUNTS, "gives", "{gold: 3}",
        "The items that a visit gives.", 1, LAND_MAX_AMOUNT, .format = 2},
    [KEY_TAKES] = {KEY_LANDS, VALUE_AMOUNTS, "takes", "{gold: 3}",
        "The items that a visit takes, if the player has them.", 1, LAND_MAX_AMOUNT, .format = 2},
    [KEY_NEEDS] = {KEY_LANDS, VALUE_AMOUNTS, "needs", "{gold: 3}",
        "The items that the player must hold to enter.", 1, LAND_MAX_AMOUNT, .format = 2},
    [KEY_REFUSAL] = {KEY_LANDS, VALUE_TEXT, "refusal", "It is locked",
        .meaning = "Told when the player lacks what the land needs.", .format = 2},
    [KEY_LOOKS_LIKE] = {KEY_LANDS, VALUE_NAME, "looks_like", "forest",
        .meaning = "The land that a cell shows as until it has been visited.", .format = 2},
    [KEY_WARNING] = {KEY_LANDS, VALUE_TEXT, "warning", "You feel a draught",
        .meaning = "Told each turn while this land is next door.", .format = 2},
    [KEY_SYMBOL] = {KEY_LANDS, VALUE_SYMBOL, "symbol", "\"%\"",
        .meaning = "One ASCII character for maps and layouts, unique in the world."},
    [KEY_ICON] = {KEY_LANDS, VALUE_ICON, "icon", "🌲",
        .meaning = "One character of any script, or an emoji, for the full-screen map and the page."},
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
