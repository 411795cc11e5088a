/* All that a world file says: the engine's rules, and the lands' appearance and the words. */
#pragma once

#include "base/arena.h"
#include "load/draft/color.h"
#include "load/draft/draft.h"
#include "load/source/diagnostics.h"
#include "words/phrases.h"

/* What maps show for the player. No land may have this symbol. */
enum { SYMBOL_PLAYER = '@', SYMBOL_COUNT = 256 };

struct appearance {
    char symbol;
    const char *icon; /* or NULL */
    struct color color;
};

/* What a symbol draws: ground, or a thing, or a thing on some ground. */
struct symbol {
    const struct land *ground;
    const struct land *thing;
};

struct loaded_world {
    struct world world;
    struct land lands[WORLD_MAX_LANDS];
    struct world_item items[LAND_MAX_ITEMS];
    struct land_case win;
    struct appearance appearances[WORLD_MAX_LANDS];
    struct symbol symbols[SYMBOL_COUNT];
    bool appears[WORLD_MAX_LANDS]; /* whether each land can turn up, or seem to */
    bool dealt[WORLD_MAX_LANDS];   /* the same, on a map on which no move has been made */
    bool tireless;                 /* nothing that appears changes the energy */
    bool puzzle;                   /* there is no fog and no disguise, so nothing can be spoilt */

    int level; /* from 1; 0 in a world with no levels */
    int level_count;
    int next_level; /* the one that follows, or 0 */
    bool has_week;
    int weekday;        /* whose entry is laid over it: from 1 for Monday, or 0 for none */
    const char *series; /* the world of a level, or of a daily of the user's own; or NULL */

    const char *id;         /* Only a saved game from an earlier release may lack this. */
    bool id_is_default;     /* None is written, so it is made of the title and the file's name. */
    const char *title;      /* the name of the whole world; NULL in a saved game */
    const char *name;       /* the same, or the level's own */
    const char *shown_name; /* that, as loaded_world_show_name() gives it */
    const char *intro;      /* these two may be NULL */
    const char *outro;
    const char *phrases[PHRASE_COUNT];

    const char *origin; /* the file's path, or the shipped world's name */
    bool shipped;

    struct diagnostics *diagnostics; /* those of the load, which may have ended since */
    struct draft *draft;             /* the values as written, with their locations */
    struct arena arena;              /* holds all the above */
};

void loaded_world_destroy(struct loaded_world *loaded);

/* The name of the day whose entry is laid over it, or NULL. */
const char *loaded_world_weekday(const struct loaded_world *loaded);

/* A level's name as a title. One that is only a number says little, so it follows the pack's. */
const char *loaded_world_show_name(struct arena *arena, const char *pack, const char *name);

/* Where to point a diagnostic about the world as a whole. */
struct location location_of_world(const struct loaded_world *loaded);

/* How a land looks; and the values of its keys as they were written, by enum key_id. */
const struct appearance *appearance_of(const struct loaded_world *loaded, const struct land *land);
const struct value *written_of(const struct loaded_world *loaded, const struct land *land);

/* The symbol of a thing on some ground. Either may be NULL; and both, for what stands for no thing
 * in `map.things`. */
char loaded_world_symbol(const struct loaded_world *loaded, const struct land *thing,
                         const struct land *ground);

/* Whether a land's type or motion has a use for its `direction`; and for its `speed`. */
bool land_has_direction(const struct land *land);
bool land_has_speed(const struct land *land);

/* The land that has a symbol, as its own or in its `over`; or NULL. */
const struct land *loaded_world_land_of(const struct loaded_world *loaded, char symbol);
