/* A scenario is everything that a world file says: the engine's rules, and their looks and words.
 */
#ifndef WORLD_LOADED_WORLD_H
#define WORLD_LOADED_WORLD_H

#include <stdbool.h>

#include "base/arena.h"
#include "source/diagnostics.h"
#include "treasure/world.h"
#include "world/color.h"
#include "world/phrases.h"

/* What maps show for the player and for the fog. No land may have these symbols. */
enum { SYMBOL_PLAYER = '@', SYMBOL_UNSEEN = '?' };

struct look {
    char symbol;
    const char *icon; /* or NULL */
    struct color color;
};

struct scenario {
    struct world world;
    struct land lands[WORLD_MAX_LANDS];
    struct look looks[WORLD_MAX_LANDS];
    bool appears[WORLD_MAX_LANDS]; /* whether each land can turn up on a map */

    const char *name;
    const char *intro; /* these two may be NULL */
    const char *outro;
    const char *phrases[PHRASE_COUNT];

    const char *origin; /* the file's path, or the shipped world's name */
    bool shipped;

    struct draft *draft; /* the values as written, with their places */
    struct arena arena;  /* holds all the above */
};

/* Which world to load, and what to change in it. */
struct scenario_request {
    const char *world;          /* a file if there is one, or else a shipped world; NULL: default */
    bool shipped_only;          /* take no file, even if there is one */
    struct place mention;       /* the file that names it, from which a relative path starts */
    const char *const *changes; /* KEY=VALUE, each laid on top in turn */
    int change_count;
    int width; /* a size to lay on before those; 0 for none */
    int height;
    const struct land_type *registry; /* NULL for the built-in types */
};

/* Loads a world, telling `report` of every mistake. Returns NULL if any is an error. */
struct scenario *scenario_load(const struct scenario_request *request, struct report *report);

/* The same for the bytes of a file, which a NUL must follow. `request->world` is its name. */
struct scenario *scenario_load_bytes(const struct scenario_request *request, const char *bytes,
                                     size_t length, struct report *report);

void scenario_destroy(struct scenario *scenario);

/* Where to point a diagnostic about the world as a whole. */
struct place scenario_place(const struct scenario *scenario);

const struct look *scenario_look(const struct scenario *scenario, const struct land *land);

/* The land with that symbol, or NULL. */
const struct land *scenario_land_of(const struct scenario *scenario, char symbol);

#endif
