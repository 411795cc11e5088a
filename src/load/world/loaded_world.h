/* All that a world file says: the engine's rules, and the lands' appearance and the words. */
#pragma once

#include "base/arena.h"
#include "load/draft/color.h"
#include "load/source/diagnostics.h"
#include "search/routes.h"
#include "treasure/dealer.h"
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
    struct appearance appearances[WORLD_MAX_LANDS];
    struct symbol symbols[SYMBOL_COUNT];
    bool appears[WORLD_MAX_LANDS]; /* whether each land can turn up, or seem to */
    bool dealt[WORLD_MAX_LANDS];   /* the same, on a map on which no move has been made */
    bool tireless;                 /* nothing that appears changes the energy */
    bool puzzle;                   /* there is no fog and no disguise, so nothing can be spoilt */
    bool has_mark;                 /* it is a puzzle that tells the length of its shortest route */

    int level; /* from 1; 0 in a world with no levels */
    int level_count;
    const char *series; /* the world of a level, or of a daily of the user's own; or NULL */

    const char *name;
    const char *intro; /* these two may be NULL */
    const char *outro;
    const char *phrases[PHRASE_COUNT];

    const char *origin; /* the file's path, or the shipped world's name */
    bool shipped;

    struct diagnostics *diagnostics; /* those of the load, which may have ended since */
    struct draft *draft;             /* the values as written, with their locations */
    struct arena arena;              /* holds all the above */
};

void loaded_world_destroy(struct loaded_world *loaded);

/* Where to point a diagnostic about the world as a whole. */
struct location location_of_world(const struct loaded_world *loaded);

/* How a land looks; and the values of its keys as they were written, by enum key_id. */
const struct appearance *appearance_of(const struct loaded_world *loaded, const struct land *land);
const struct value *written_of(const struct loaded_world *loaded, const struct land *land);

/* The symbol of a thing on some ground. Either may be NULL; and both, for what stands for no thing
 * in `map.things`. */
char loaded_world_symbol(const struct loaded_world *loaded, const struct land *thing,
                         const struct land *ground);

/* The land that has a symbol, as its own or in its `over`; or NULL. */
const struct land *loaded_world_land_of(const struct loaded_world *loaded, char symbol);

/* Reports a deal that is not what the world asks for, given the solver's answer on its map. Returns
 * false if it cannot be played. */
bool deal_report(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                 struct deal deal, enum answer winnable);

void deal_report_crowding(struct diagnostics *diagnostics, const struct loaded_world *loaded);

/* Each adds to the latest diagnostic what to change. The first is for maps on which no win was
 * found, and `proved` says that there is none. The second is for puzzles whose routes have so many
 * moves, and not as many as the world asks. */
void deal_advise(struct diagnostics *diagnostics, const struct loaded_world *loaded, bool proved);
void deal_advise_on_length(struct diagnostics *diagnostics, const struct world *world, int reached);
