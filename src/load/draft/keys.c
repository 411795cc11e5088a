/* The keys of a world file. */
#include "load/draft/keys.h"

#include <stddef.h>

#include "base/spelling.h"
#include "treasure/world.h"

enum {
    MAX_CELLS = WORLD_MAX_SIDE * WORLD_MAX_SIDE,
    MAX_CHANGE = 1000,
    MAX_SHORTEST = 200,
    MAX_TWISTS = 30,
    MAX_INSIGHTS = 12,
    MAX_PATCH = 10000,
    MAX_WEIGHT = 1000000,
    MAX_DISTANCE = 1000000
};

/* The areas are in the order of their bits in enum land_area. */
static const char *const areas[] = {"around", "beside", "row", "column", NULL};
static const char *const centers[] = {"here", "treasure", NULL};
static const char *const winnables[] = {"false", "true", "fair", "logic", NULL};

/* clang-format off */
const struct key world_keys[KEY_TOTAL] = {
    [KEY_EXTENDS] = {KEY_TOP, VALUE_LINE, "extends", "default",
        .meaning = "The world that this one changes: a shipped world's name, or a path from this file."},
    [KEY_ID] = {KEY_TOP, VALUE_LINE, "id", "annas-marshes",
        .meaning = "What saved games know the world by, whatever else changes. It is not inherited."},
    [KEY_NAME] = {KEY_TOP, VALUE_LINE, "name", "Marshes",
        .meaning = "The name of the world or the level, shown at the start. It is not inherited."},
    [KEY_INTRO] = {KEY_TOP, VALUE_TEXT, "intro", "Find the ruins.",
        .meaning = "Shown at the start of a game."},
    [KEY_OUTRO] = {KEY_TOP, VALUE_TEXT, "outro", "Thank you for playing.",
        .meaning = "Shown at the end of a game. It is not inherited."},
    [KEY_WIN] = {KEY_TOP, VALUE_CONDITIONS, "win", "{covered: plate}",
        .meaning = "The game is won as soon as all these conditions hold. It then has no fog."},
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
    [KEY_WEEK] = {KEY_TOP, VALUE_LEVELS, "week", "[{map: {twists: 2}}, {}, {}, {}, {}, {}, {}]",
        .meaning = "Seven entries, from Monday. When the seed is a date, its day's is laid over the world. It is not inherited."},

    [KEY_WIDTH] = {KEY_MAP, VALUE_INTEGER, "width", "10",
        "The number of cells from west to east.",
        .min = 1, .max = WORLD_MAX_SIDE, .fallback = 10},
    [KEY_HEIGHT] = {KEY_MAP, VALUE_INTEGER, "height", "10",
        "The number of cells from north to south.",
        .min = 1, .max = WORLD_MAX_SIDE, .fallback = 10},
    [KEY_LAYOUT] = {KEY_MAP, VALUE_LAYOUT, "layout", "[\"@.T\", \"o~X\"]",
        .meaning = "A drawn map: rows of the lands' symbols. One @ may mark the start."},
    [KEY_THINGS] = {KEY_MAP, VALUE_LAYOUT, "things", "[\"..$\", \"W..\"]",
        .meaning = "Rows like the layout's, with the symbols of things. Any other character is none."},
    [KEY_WINNABLE] = {KEY_MAP, VALUE_WINNABLE, "winnable", "true",
        "Deal only maps that can be won; with fair or logic, only those that never need luck.",
        .min = 0, .max = 1, .fallback = 1, .words = winnables},
    [KEY_FOG] = {KEY_MAP, VALUE_BOOLEAN, "fog", "false",
        "With false, every cell shows from the start.",
        .min = 0, .max = 1, .fallback = 1},
    [KEY_SHORTEST] = {KEY_MAP, VALUE_INTEGER, "shortest", "8",
        "Deal puzzles, with no fog, whose shortest route has this many moves.",
        .min = 1, .max = MAX_SHORTEST},
    [KEY_TWISTS] = {KEY_MAP, VALUE_INTEGER, "twists", "3",
        "Deal puzzles, with no fog, whose shortest route turns back this many times.",
        .min = 1, .max = MAX_TWISTS},
    [KEY_INSIGHTS] = {KEY_MAP, VALUE_INTEGER, "insights", "2",
        "Deal hunts by logic in which clues must be put together just this many times.",
        .min = 0, .max = MAX_INSIGHTS},
    [KEY_DEPTH] = {KEY_MAP, VALUE_INTEGER, "depth", "2",
        "In a hunt by logic, the most clues that must be put together at once.",
        .min = 1, .max = WORLD_MAX_DEPTH, .fallback = 2},

    [KEY_START_ENERGY] = {KEY_PLAYER, VALUE_INTEGER, "energy", "5",
        "The energy at the start.",
        .min = 1, .max = WORLD_MAX_ENERGY, .fallback = 5},
    [KEY_MAX_ENERGY] = {KEY_PLAYER, VALUE_INTEGER, "max_energy", "12",
        "The most energy that the player can hold.",
        .min = 1, .max = WORLD_MAX_ENERGY, .fallback = WORLD_MAX_ENERGY},
    [KEY_SPARE_ENERGY] = {KEY_PLAYER, VALUE_INTEGER, "spare_energy", "2",
        "In a fair world, the energy at the start beyond par.",
        .min = 0, .max = WORLD_MAX_ENERGY},
    [KEY_START] = {KEY_PLAYER, VALUE_POSITION, "start", "[0, 0]",
        "The start cell as [x, y], from [0, 0] in the north-west.",
        .min = 0, .max = WORLD_MAX_SIDE - 1},
    [KEY_START_LAND] = {KEY_PLAYER, VALUE_NAME, "start_land", "forest",
        .meaning = "The land of the start cell."},
    [KEY_PLAYER_ICON] = {KEY_PLAYER, VALUE_ICON, "icon", "🐭",
        .meaning = "One character or emoji that shows the player on the page."},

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
    [KEY_EACH_MOVE] = {KEY_ITEMS, VALUE_INTEGER, "each_move", "1",
        "Makes the item a clock: this is added to it at the end of every move.",
        .min = -MAX_CHANGE, .max = MAX_CHANGE},
    [KEY_WRAPS] = {KEY_ITEMS, VALUE_BOOLEAN, "wraps", "true",
        "With true, a clock goes round from its max to 0.",
        .min = 0, .max = 1},
    [KEY_HIDDEN] = {KEY_ITEMS, VALUE_BOOLEAN, "hidden", "true",
        "With true, the player is never shown the item.",
        .min = 0, .max = 1},

    [KEY_TYPE] = {KEY_LANDS, VALUE_TYPE, "type", "plain",
        .meaning = "How the land behaves. By default plain, or its name if that is a classic type."},
    [KEY_LAND_LABEL] = {KEY_LANDS, VALUE_LINE, "label", "lever",
        .meaning = "What the legend and look call it. By default, its name."},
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
    [KEY_PATCH] = {KEY_LANDS, VALUE_INTEGER, "patch", "12",
        "The land comes in connected patches of about this many cells, and not in specks.",
        .min = 2, .max = MAX_PATCH},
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
        .meaning = "The way in which a current carries, or a thing marches."},
    [KEY_TO] = {KEY_LANDS, VALUE_NAME, "to", "forest",
        .meaning = "The land to whose next cell a portal leads. By default, its own."},
    [KEY_COUNTS] = {KEY_LANDS, VALUE_NAMES, "counts", "[forest, ruins]",
        .meaning = "The ground that a counter counts, by its true land on the map as dealt."},
    [KEY_AREA] = {KEY_LANDS, VALUE_NAMES, "area", "[row, column]",
        "Where a counter counts: around, beside, row, column, or a list. By default, around.",
        .words = areas},
    [KEY_FROM] = {KEY_LANDS, VALUE_NAME, "from", "treasure",
        "The centre of a counter's area: here, which is the default, or treasure.",
        .words = centers},
    [KEY_GIVES] = {KEY_LANDS, VALUE_AMOUNTS, "gives", "{gold: 3}",
        "The items that a visit gives.", .min = 1, .max = LAND_MAX_AMOUNT},
    [KEY_TAKES] = {KEY_LANDS, VALUE_AMOUNTS, "takes", "{gold: 3}",
        "The items that a visit takes, if the player has them.", .min = 1, .max = LAND_MAX_AMOUNT},
    [KEY_NEEDS] = {KEY_LANDS, VALUE_AMOUNTS, "needs", "{gold: 3}",
        "The items that the player must hold to enter.", .min = 1, .max = LAND_MAX_AMOUNT},
    [KEY_REFUSAL] = {KEY_LANDS, VALUE_TEXT, "refusal", "It is locked",
        .meaning = "Told when the player lacks what the land needs."},
    [KEY_LOOKS_LIKE] = {KEY_LANDS, VALUE_NAME, "looks_like", "forest",
        .meaning = "The land that a cell shows as until it has been visited."},
    [KEY_WARNING] = {KEY_LANDS, VALUE_TEXT, "warning", "You feel a draught",
        .meaning = "Told each turn while this land is next door."},
    [KEY_WHEN] = {KEY_LANDS, VALUE_CASES, "when", "{has: key, is: forest}",
        .meaning = "A case, or a list of them. The land shows and acts as the first one that holds."},
    [KEY_FILLED] = {KEY_LANDS, VALUE_NAME, "filled", "forest",
        .meaning = "The ground swallows a thing that is pushed on to it, and becomes this land."},
    [KEY_MOTION] = {KEY_LANDS, VALUE_MOTION, "motion", "pushed",
        .meaning = "Makes the land a thing, which lies on top of the ground, and says how it moves."},
    [KEY_SPEED] = {KEY_LANDS, VALUE_INTEGER, "speed", "2",
        "The steps that a thing marches, chases or flees in each turn.",
        .min = 1, .max = LAND_MAX_SPEED, .fallback = 1},
    [KEY_TURNS] = {KEY_LANDS, VALUE_NAME, "turns", "guard_west",
        .meaning = "The thing that a marcher becomes when its way is not free."},
    [KEY_KEEPS_TO] = {KEY_LANDS, VALUE_NAMES, "keeps_to", "[forest, desert]",
        .meaning = "The only ground that a thing enters. By default, any."},
    [KEY_OVER] = {KEY_LANDS, VALUE_SYMBOLS, "over", "{plate: \"*\"}",
        .meaning = "More symbols for a thing, which draw and show it on those lands."},
    [KEY_SYMBOL] = {KEY_LANDS, VALUE_SYMBOL, "symbol", "\"%\"",
        .meaning = "One ASCII character for maps and layouts, unique in the world."},
    [KEY_ICON] = {KEY_LANDS, VALUE_ICON, "icon", "🌲",
        .meaning = "One character of any script, or an emoji, for the full-screen map and the page."},
    [KEY_COLOR] = {KEY_LANDS, VALUE_COLOR, "color", "green",
        .meaning = "A terminal colour's name, or \"#rrggbb\"."},

    [KEY_HAS] = {KEY_WHEN, VALUE_AMOUNTS, "has", "{gold: 3}",
        "The case holds only if the player has at least so many of each item.",
        .min = 1, .max = LAND_MAX_AMOUNT},
    [KEY_LACKS] = {KEY_WHEN, VALUE_AMOUNTS, "lacks", "{gold: 3}",
        "The case holds only if the player has fewer than so many of each item.",
        .min = 1, .max = LAND_MAX_AMOUNT},
    [KEY_COVERED] = {KEY_WHEN, VALUE_NAME, "covered", "plate",
        .meaning = "The case holds only if a thing lies on every cell of this land."},
    [KEY_GONE] = {KEY_WHEN, VALUE_NAME, "gone", "dot",
        .meaning = "The case holds only if no cell and no thing is this land."},
    [KEY_IS] = {KEY_WHEN, VALUE_NAME, "is", "forest",
        .meaning = "The land as which a cell shows and acts while the case holds."},
};
/* clang-format on */

bool world_keys_is_under(enum key_id id, enum key_id parent)
{
    return parent == KEY_WIN ? world_keys[id].parent == KEY_WHEN && id != KEY_IS
                             : world_keys[id].parent == parent;
}

enum key_id world_keys_find(enum key_id parent, const char *typed)
{
    enum key_id id = 0;
    while (id < KEY_TOTAL &&
           !(world_keys_is_under(id, parent) && spelling_is(typed, world_keys[id].name))) {
        id++;
    }
    return id;
}

bool world_keys_is_rule(enum key_id id)
{
    switch (world_keys[id].kind) {
    case VALUE_PHRASES:
    case VALUE_TEXT:
    case VALUE_LINE:
    case VALUE_SYMBOL:
    case VALUE_SYMBOLS:
    case VALUE_ICON:
    case VALUE_COLOR:
        return id == KEY_RUNS_OUT || id == KEY_WARNING;
    default:
        return id != KEY_HIDDEN;
    }
}

bool world_keys_suits_level(enum key_id id)
{
    return id != KEY_EXTENDS && id != KEY_ID && id != KEY_WEEK && id != KEY_LEVELS;
}
