/* Loading a world from its file. */
#pragma once

#include "base/arena.h"
#include "load/source/diagnostics.h"
#include "load/world/loaded_world.h"
#include "load/world/world_file.h"

/* Which world to load, and what to change in it. */
struct load_request {
    const char *world;       /* a file if there is one, or else a world's name; NULL: default */
    bool shipped_only;       /* take no file, even if there is one */
    struct location mention; /* the file that names it, from which a relative path starts */
    const char *const *overrides; /* KEY=VALUE, each laid on top in turn */
    int override_count;
    int width; /* a size to lay on before those; 0 for none */
    int height;
    int level;                        /* from 1; 0 for the first, if there are any */
    int weekday;                      /* from 1 for Monday, in a world with a week; 0 for none */
    const struct land_type *registry; /* NULL for the built-in types */
    bool unfinished; /* its map may still lack ruins or the like, so it must not be dealt */
    bool or_last;    /* if there is no such level, the last will do */
    bool or_later;   /* if that level is left out, the next will do */
    struct file_cache *files; /* or NULL, to read every file afresh */
};

/* Loads a world, telling `diagnostics` of every mistake. Returns NULL if any is an error. */
struct loaded_world *load_world(const struct load_request *request,
                                struct diagnostics *diagnostics);

/* The same for the bytes of a file, which a NUL must follow. `request->world` is its name. */
struct loaded_world *load_world_bytes(const struct load_request *request, const char *bytes,
                                      size_t length, struct diagnostics *diagnostics);

/* Whether a file is a saved game, and so no world. */
bool load_is_record(const struct node *root);

enum { LOAD_LONGEST_CHAIN = 16 }; /* of `extends` */

/* A walk over the levels of a world. One with no levels counts as one, and those that are left out
 * are passed over. Set `request`, and zero the
 * rest. */
struct level_walk {
    struct load_request request;
    bool with_week; /* Set this too, and each day of a week follows the world itself. */
    int days;       /* how many of those there are */
    int count;      /* how many levels it has, even if one is wrong */
    int done;       /* the number of the level at hand, or of the entries so far */
    const struct node *levels;
    struct loaded_world *loaded; /* the level at hand, or NULL if that has an error */
    struct arena arena;          /* which holds the files, if the request has no cache */
};

/* Destroys the level at hand, and loads the next. Returns false after the last. */
bool load_next_level(struct level_walk *walk, struct diagnostics *diagnostics);

/* Ends a walk before its last level. */
void level_walk_end(struct level_walk *walk);

/* What can be told of another level of a loaded pack, without the cost of loading it. */
struct level_outline {
    bool left_out;
    const char *name; /* NULL if it has none of its own */
};
struct level_outline load_outline(const struct loaded_world *loaded, int level);

/* load_world() for a request with more KEY=VALUE laid on top. */
struct loaded_world *load_world_changed(struct load_request request, const char *const *changes,
                                        int count, struct diagnostics *diagnostics);
