/* Loading a world from its file. */
#pragma once

#include "base/arena.h"
#include "load/source/diagnostics.h"
#include "load/world/loaded_world.h"
#include "load/world/shipped.h"
#include "load/yaml/node.h"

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
};

/* Loads a world, telling `diagnostics` of every mistake. Returns NULL if any is an error. */
struct loaded_world *load_world(const struct load_request *request,
                                struct diagnostics *diagnostics);

/* The same for the bytes of a file, which a NUL must follow. `request->world` is its name. */
struct loaded_world *load_world_bytes(const struct load_request *request, const char *bytes,
                                      size_t length, struct diagnostics *diagnostics);

/* A file's text as a world: a Sokoban file's becomes YAML. Returns NULL if `source` is, or after
 * reporting an error. */
struct source *load_as_yaml(struct parse_context context, struct source *source);

/* Whether a file is a saved game, and so no world. */
bool load_is_record(const struct node *root);

enum { LOAD_LONGEST_CHAIN = 16 }; /* of `extends` */

/* A file that has been read. Either pointer is NULL if that failed. */
struct world_file {
    struct source *source;
    const struct node *root;
    size_t errors;                    /* how many were reported on the way */
    const struct shipped_world *twin; /* the shipped world that has just the same text, if any */
};

/* A walk over the levels of a world. One with no levels counts as one. Set `request`, and zero the
 * rest. */
struct level_walk {
    struct load_request request;
    bool with_week; /* Set this too, and each day of a week follows the world itself. */
    int days;       /* how many of those there are */
    int count;      /* how many levels it has, even if one is wrong */
    struct loaded_world *loaded; /* the level at hand, or NULL if that has an error */
    struct world_file files[LOAD_LONGEST_CHAIN + 1]; /* its chain, which is read only once */
    struct arena arena;                              /* which holds those */
};

/* Destroys the level at hand, and loads the next. Returns false after the last. */
bool load_next_level(struct level_walk *walk, struct diagnostics *diagnostics);

/* load_world() for a request with more KEY=VALUE laid on top. */
struct loaded_world *load_world_changed(struct load_request request, const char *const *changes,
                                        int count, struct diagnostics *diagnostics);
