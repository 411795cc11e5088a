/* The keys of a world file. Reading, checking, writing and the schema all go by this one table. */
#pragma once

#include <stdbool.h>

enum { KEY_MAX_TEXT_BYTES = 4096, KEY_MAX_NAME_BYTES = 200, KEY_MAX_LEVELS = 10000 };
enum { KEY_WEEKDAYS = 7 };
enum { WINNABLE_FAIR = 2, WINNABLE_LOGIC };

enum key_id {
    KEY_EXTENDS,
    KEY_ID,
    KEY_NAME,
    KEY_INTRO,
    KEY_OUTRO,
    KEY_WIN,
    KEY_MAP,
    KEY_PLAYER,
    KEY_ITEMS,
    KEY_LANDS,
    KEY_TEXT,
    KEY_LEVELS,
    KEY_WEEK,

    KEY_WIDTH,
    KEY_HEIGHT,
    KEY_LAYOUT,
    KEY_THINGS,
    KEY_WINNABLE,
    KEY_FOG,
    KEY_SHORTEST,
    KEY_TWISTS,
    KEY_INSIGHTS,
    KEY_DEPTH,

    KEY_START_ENERGY,
    KEY_MAX_ENERGY,
    KEY_SPARE_ENERGY,
    KEY_START,
    KEY_START_LAND,
    KEY_PLAYER_ICON,

    KEY_ITEM_START,
    KEY_ITEM_MAX,
    KEY_LABEL,
    KEY_RUNS_OUT,
    KEY_EACH_MOVE,
    KEY_WRAPS,
    KEY_HIDDEN,

    KEY_TYPE,
    KEY_LAND_LABEL,
    KEY_DESCRIPTION,
    KEY_OUTCOME,
    KEY_ENERGY,
    KEY_WEIGHT,
    KEY_PATCH,
    KEY_COUNT,
    KEY_MIN_DISTANCE,
    KEY_MAX_DISTANCE,
    KEY_BECOMES,
    KEY_RADIUS,
    KEY_DIRECTION,
    KEY_TO,
    KEY_COUNTS,
    KEY_AREA,
    KEY_FROM,
    KEY_GIVES,
    KEY_TAKES,
    KEY_NEEDS,
    KEY_REFUSAL,
    KEY_LOOKS_LIKE,
    KEY_WARNING,
    KEY_WHEN,
    KEY_FILLED,
    KEY_MOTION,
    KEY_SPEED,
    KEY_TURNS,
    KEY_KEEPS_TO,
    KEY_OVER,
    KEY_SYMBOL,
    KEY_ICON,
    KEY_COLOR,

    KEY_HAS,
    KEY_LACKS,
    KEY_COVERED,
    KEY_GONE,
    KEY_IS,

    KEY_TOTAL,
    KEY_TOP = KEY_TOTAL /* the parent of the keys at the top of a file */
};

enum value_kind {
    VALUE_SECTION, /* holds the keys whose parent it is */
    VALUE_GROUP,   /* holds lands or items by name, each of which holds those keys */
    VALUE_PHRASES,
    VALUE_TEXT,
    VALUE_LINE,
    VALUE_INTEGER,
    VALUE_WEIGHT,
    VALUE_BOOLEAN,
    VALUE_WINNABLE, /* a boolean, WINNABLE_FAIR or WINNABLE_LOGIC */
    VALUE_POSITION,
    VALUE_LAYOUT,
    VALUE_NAME,
    VALUE_TYPE,
    VALUE_SYMBOL,
    VALUE_ICON,
    VALUE_COLOR,
    VALUE_DIRECTION,
    VALUE_MOTION,
    VALUE_AMOUNTS,
    VALUE_NAMES,      /* one land, or a list of them */
    VALUE_SYMBOLS,    /* a symbol for each of some lands */
    VALUE_CASES,      /* one case or a list, each of which holds the keys whose parent it is */
    VALUE_CONDITIONS, /* one case, with no `is` */
    VALUE_LEVELS
};

struct key {
    enum key_id parent;
    enum value_kind kind;
    const char *name;
    const char *example;
    const char *meaning;
    int min; /* these three are for numbers */
    int max;
    int fallback;
    const char *const *words; /* for names that are no lands, the only ones allowed; then NULL */
};

extern const struct key world_keys[KEY_TOTAL];

/* The key that `typed` names under `parent`, or KEY_TOTAL. */
enum key_id world_keys_find(enum key_id parent, const char *typed);

/* Whether a key's value bears on the game, and not just on its words or its look. */
bool world_keys_is_rule(enum key_id id);

/* Whether a key may stand directly under another. */
bool world_keys_is_under(enum key_id id, enum key_id parent);

/* Whether a level, or a day of the week, may hold a key. */
bool world_keys_suits_level(enum key_id id);
